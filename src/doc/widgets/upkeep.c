#include "doc/widgets/upkeep.h"

#include "doc/widgets/align.h"
#include "doc/widgets/grouping.h"

static const NfSliceEntry *
find_part (const NfState *state,
           GHashTable *indices,
           const NfWidgetEntry *widget,
           NfWidgetPart part)
{
  const int index = nf_slices_look_up (indices, widget->parts[part]);

  return index >= 0 ? state->slices->pdata[index] : NULL;
}

static gboolean
was_aligned (const NfState *state, GHashTable *indices, const NfWidgetEntry *widget)
{
  const NfSliceEntry *pressed = find_part (state, indices, widget, NF_PART_PRESSED);
  const NfSliceEntry *track = find_part (state, indices, widget, NF_PART_TRACK);

  return (pressed != NULL && (pressed->inferred & NF_PROPERTY (OUTSET))) ||
         (track != NULL && (track->inferred & NF_PROPERTY (PADDING)) &&
          widget->parts[NF_PART_FILL] != 0);
}

NfState *
nf_state_realign (const NfState *state, gpointer cache)
{
  g_autoptr (GHashTable) indices = state->widgets->len > 0 ? nf_slices_index (state->slices) : NULL;
  GPtrArray *slices;

  if (indices == NULL)
    return nf_state_ref (state);
  slices = nf_slices_copy (state->slices);
  for (guint i = 0; i < state->widgets->len; i++)
    if (was_aligned (state, indices, state->widgets->pdata[i]))
      nf_align_boxes (&(NfAligner){ slices, indices, cache }, state->widgets->pdata[i]);
  return nf_state_with_slices (state, slices);
}

void
nf_state_load_and_realign (NfState **state, NfImageCache *cache)
{
  const GPtrArray *widgets = (*state)->widgets;
  g_autoptr (GHashTable) indices = widgets->len > 0 ? nf_slices_index ((*state)->slices) : NULL;
  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  g_autoptr (GPtrArray) sources = NULL;

  for (guint i = 0; i < widgets->len; i++)
    NF_FOR_PARTS (part, was_aligned (*state, indices, widgets->pdata[i])
                          ? nf_widget_entry_get_parts (widgets->pdata[i])
                          : 0)
      g_ptr_array_add (needed, (gpointer) find_part (*state, indices, widgets->pdata[i], part));
  if (needed->len == 0)
    return;
  sources = nf_slices_sources (needed);
  nf_image_cache_load_all (cache, sources);
  nf_state_replace (state, nf_state_realign (*state, cache));
}

GPtrArray *
nf_state_group_joined (const NfState *state, const GPtrArray *joined, NfImageCache *cache)
{
  g_autoptr (GHashTable) ids = nf_slices_index (joined);
  GPtrArray *found = joined->len > 0 && state->widgets->len > 0
                       ? nf_group_by_names (state->slices, cache)
                       : nf_widgets_new ();

  for (guint i = found->len; i > 0; i--)
    {
      const NfWidgetEntry *widget = found->pdata[i - 1];
      gboolean is_new = FALSE;

      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        is_new |= nf_slices_look_up (ids, widget->parts[part]) >= 0;
      if (!is_new)
        g_ptr_array_remove_index (found, i - 1);
    }
  return found;
}

static void
take_in (GPtrArray *widgets, const NfWidgetEntry *found)
{
  const NfWidgetPart base = nf_widget_kind_get_base (found->kind);

  for (guint i = 0; i < widgets->len; i++)
    {
      NfWidgetEntry *widget = widgets->pdata[i];

      if (widget->kind != found->kind || widget->parts[base] != found->parts[base] ||
          (widget->parts[NF_PART_FILL] != found->parts[NF_PART_FILL] &&
           found->kind == NF_WIDGET_BAR))
        continue;
      widget = nf_widgets_unshare (widgets, i);
      NF_FOR_PARTS (part, ~nf_widget_entry_get_parts (widget))
        widget->parts[part] = found->parts[part];
      return;
    }
  g_ptr_array_add (widgets, nf_widget_entry_ref (found));
}

NfState *
nf_state_take_in (const NfState *state, gpointer widgets)
{
  const GPtrArray *found = widgets;
  GPtrArray *all = nf_widgets_copy (state->widgets);

  for (guint i = 0; i < found->len; i++)
    take_in (all, found->pdata[i]);
  nf_widgets_make_names_unique (all);
  return nf_state_with_widgets (state, all);
}

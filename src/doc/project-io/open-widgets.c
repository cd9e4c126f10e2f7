#include "doc/project-io/open-widgets.h"

#include "doc/project-io/open-file.h"
#include "doc/widgets/align.h"
#include "doc/widgets/grouping.h"

static char *
make_key (const char *path, const char *name)
{
  return g_strjoin ("\n", path, name, NULL);
}

/* Each tied slice's id, by its origin and name there; the first of an origin also with no name. */
static GHashTable *
index_ties (const GPtrArray *slices)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = slices->len; i > 0; i--)
    {
      const NfSliceEntry *slice = slices->pdata[i - 1];
      const NfTie *tie = slice->tie;

      if (tie == NULL)
        continue;
      g_hash_table_insert (ids, make_key (tie->origin->path, tie->name),
                           GUINT_TO_POINTER (slice->id));
      g_hash_table_insert (ids, make_key (tie->origin->path, NULL), GUINT_TO_POINTER (slice->id));
    }
  return ids;
}

/* A skin brings its widgets again with each of its files that is opened. */
static void
drop_repeats (GPtrArray *widgets)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < widgets->len;)
    {
      const NfWidgetEntry *widget = widgets->pdata[i];
      const guint base = widget->parts[nf_widget_kind_get_base (widget->kind)];

      if (widget->inferred &&
          !g_hash_table_add (seen, g_strdup_printf ("%u %u %d %s", base, widget->kind,
                                                    widget->vertical, widget->name)))
        g_ptr_array_remove_index (widgets, i);
      else
        i++;
    }
}

void
nf_open_link_widgets (NfProject *project)
{
  g_autoptr (GHashTable) ids = project->links->len > 0 ? index_ties (project->state->slices) : NULL;
  GPtrArray *widgets;

  for (guint i = 0; i < project->links->len; i++)
    {
      const NfPartLink *link = project->links->pdata[i];
      g_autofree char *key = make_key (link->path, link->name);

      link->widget->parts[link->part] = GPOINTER_TO_UINT (g_hash_table_lookup (ids, key));
    }
  g_ptr_array_set_size (project->links, 0);
  widgets = nf_widgets_prune (project->state->widgets, project->state->slices);
  for (guint i = widgets->len; !project->is_native && i > 0; i--)
    {
      const NfWidgetEntry *widget = widgets->pdata[i - 1];

      if (widget->inferred && !nf_widget_entry_validate (widget, NULL))
        g_ptr_array_remove_index (widgets, i - 1);
    }
  drop_repeats (widgets);
  nf_state_replace (&project->state, nf_state_with_widgets (project->state, widgets));
}

/* A game already draws such a slice in its own way. */
static gboolean
is_set_up_in_engine (const NfSliceEntry *slice)
{
  return slice->tie != NULL && !slice->is_detected &&
         g_strcmp0 (slice->tie->origin->path, slice->source->path) != 0;
}

/* Borders that a file gave are the artist's, and stay as they are. */
static void
align (const NfAligner *aligner, const NfWidgetEntry *widget)
{
  NfPartSet detected = 0, set_up = 0;

  NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
    {
      const NfSliceEntry *slice =
        aligner->slices->pdata[nf_slices_look_up (aligner->indices, widget->parts[part])];

      detected |= (NfPartSet) slice->is_detected << part;
      set_up |= (NfPartSet) is_set_up_in_engine (slice) << part;
    }
  nf_align_guides (aligner, widget, detected);
  if (widget->kind != NF_WIDGET_BUTTON || !(set_up & NF_PART (PRESSED)))
    nf_align_boxes (aligner, widget);
  NF_FOR_PARTS (part, detected)
    nf_tie_take_detected (
      nf_slices_unshare (aligner->slices,
                         nf_slices_look_up (aligner->indices, widget->parts[part])),
      NULL);
}

void
nf_open_infer_widgets (NfProject *project, GHashTable *settled)
{
  const NfState *state = project->state;
  g_autoptr (GHashTable) in_use = nf_widgets_list_slices (state->widgets);
  g_autoptr (GPtrArray) loose = g_ptr_array_new ();
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GHashTable) indices = NULL;

  for (guint i = 0; i < state->slices->len; i++)
    {
      gconstpointer id = GUINT_TO_POINTER (nf_slices_at (state->slices, i)->id);

      if (!g_hash_table_contains (in_use, id) && !g_hash_table_contains (settled, id))
        g_ptr_array_add (loose, state->slices->pdata[i]);
    }
  found = nf_group_by_names (loose, project->cache);
  indices = found->len > 0 ? nf_slices_index (state->slices) : NULL;
  for (guint i = 0; i < found->len; i++)
    align (&(NfAligner){ state->slices, indices, project->cache }, found->pdata[i]);
  g_ptr_array_extend_and_steal (state->widgets, g_steal_pointer (&found));
  nf_widgets_make_names_unique (state->widgets);
}

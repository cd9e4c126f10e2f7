#include "doc/check/widgets.h"

#include <glib/gi18n.h>

#include "doc/model/slice-ops.h"

/* A pressed label often moves by one pixel, on purpose. */
#define MAX_SHIFT 1

/* From the layout box to the content, at the left and the right. */
static NfBand
find_margins (const NfSlice *slice)
{
  const NfInsets padding = nf_slice_padding (slice);

  return (NfBand){ padding.left - slice->outset.left, padding.right - slice->outset.right };
}

static gboolean
check_jump (const NfSlice *normal, const NfSlice *state, NfFinding *finding)
{
  const NfBand wanted = find_margins (normal), own = find_margins (state);
  NfSlice *fixed = &finding->fixed;

  *finding = (NfFinding){ NF_FINDING_JUMP,
                          _ ("The content would jump sideways in this state."),
                          _ ("Match Padding"),
                          *state,
                          1,
                          { nf_content_rect (
                            &(NfSlice){ state->rect, .padding = nf_slice_padding (state), true },
                            state->rect, 1) } };
  fixed->padding = nf_slice_padding (state);
  fixed->padding.left = MAX (wanted.from + state->outset.left, 0);
  fixed->padding.right = MAX (wanted.to + state->outset.right, 0);
  fixed->has_padding = true;
  return nf_slice_scale (normal) == nf_slice_scale (state) &&
         MAX (ABS (wanted.from - own.from), ABS (wanted.to - own.to)) > MAX_SHIFT;
}

gboolean
nf_check_part (const NfWidgetArt *art, NfWidgetPart part, NfFinding *finding)
{
  const NfWidget *widget = &art->widget;

  if (widget->parts[part] == NULL)
    return FALSE;
  if (nf_widget_entry_validate (art->entry, NULL))
    return widget->parts[NF_PART_NORMAL] != NULL && part != NF_PART_FOCUS &&
           check_jump (widget->parts[NF_PART_NORMAL], widget->parts[part], finding);
  *finding = (NfFinding){ NF_FINDING_NO_PART, _ ("This slice’s widget lacks a required part."),
                          NULL, art->settings[part] };
  return (int) part == g_bit_nth_lsf (nf_widget_entry_get_parts (art->entry), -1);
}

GHashTable *
nf_check_widgets (const NfProject *project)
{
  g_autoptr (GPtrArray) arts = nf_project_resolve_widgets (project);
  GHashTable *findings = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (guint i = 0; i < arts->len; i++)
    {
      const NfWidgetArt *art = arts->pdata[i];

      NF_FOR_PARTS (part, nf_widget_entry_get_parts (art->entry))
        {
          gpointer id = GUINT_TO_POINTER (art->entry->parts[part]);
          NfFinding finding;

          if (!nf_check_part (art, part, &finding))
            continue;
          if (!g_hash_table_contains (findings, id))
            g_hash_table_insert (findings, id, g_array_new (FALSE, FALSE, sizeof (NfFinding)));
          g_array_append_val (g_hash_table_lookup (findings, id), finding);
        }
    }
  return findings;
}

#include "doc/editing/outline.h"

GArray *
nf_outline_new (const NfState *state, gboolean has_headings, NfSliceFilter passes, gpointer data)
{
  g_autoptr (GHashTable) indices = state->widgets->len > 0 ? nf_slices_index (state->slices) : NULL;
  g_autofree gboolean *is_listed = g_new0 (gboolean, state->slices->len + 1);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (NfOutlineRow));

  for (guint i = 0; i < state->widgets->len; i++)
    {
      const NfWidgetEntry *widget = state->widgets->pdata[i];
      const NfPartSet parts = nf_widget_entry_get_parts (widget);
      const gboolean is_group = has_headings && (parts & (parts - 1)) != 0;
      const guint first = rows->len;

      NF_FOR_PARTS (part, parts)
        {
          const int index = nf_slices_look_up (indices, widget->parts[part]);

          if (index < 0 || is_listed[index] || !passes (data, state->slices->pdata[index]))
            continue;
          is_listed[index] = TRUE;
          if (is_group && rows->len == first)
            g_array_append_vals (rows, &(NfOutlineRow){ NF_ROW_HEADING, widget->parts[part] }, 1);
          g_array_append_vals (
            rows, &(NfOutlineRow){ is_group ? NF_ROW_PART : NF_ROW_LOOSE, widget->parts[part] }, 1);
        }
    }
  for (guint i = 0; i < state->slices->len; i++)
    if (!is_listed[i] && passes (data, state->slices->pdata[i]))
      g_array_append_vals (rows,
                           &(NfOutlineRow){ NF_ROW_LOOSE, nf_slices_at (state->slices, i)->id }, 1);
  return rows;
}

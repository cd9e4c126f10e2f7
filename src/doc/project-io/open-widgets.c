#include "doc/project-io/open-widgets.h"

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
  nf_widgets_make_names_unique (widgets);
  nf_state_replace (&project->state, nf_state_with_widgets (project->state, widgets));
}

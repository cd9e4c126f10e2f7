#include "config.h"

#include "app/window/suggestion-bar.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "doc/editing/edit-tidy.h"
#include "doc/editing/sheet-suggestion.h"
#include "doc/editing/worker.h"

struct _NfSuggestionBar
{
  NfPanel parent_instance;

  GtkLabel *label;
  GtkWidget *choices;
  GtkWidget *find;
  GtkWidget *open;
  GtkWidget *join;

  NfTileOrder tiles;
  NfWorker *worker;
  GHashTable *dismissed; /* ids of slices */
  guint subject;         /* the slice that the bar is about, or 0 */
};

G_DEFINE_FINAL_TYPE (NfSuggestionBar, nf_suggestion_bar, NF_TYPE_PANEL)

typedef struct
{
  NfResolved whole;
  NfProject *project;
  NfSheetSuggestion suggestion;
  NfTileOrder tiles;
} Search;

static gpointer
prepare (gpointer owner)
{
  NfSuggestionBar *self = owner;
  NfDocument *document = nf_panel_get_document (self);
  const Search search = { nf_document_resolve (document, self->subject),
                          nf_project_copy (nf_document_get_project (document)) };

  return g_memdup2 (&search, sizeof search);
}

static void
work (gpointer job, GCancellable *cancellable)
{
  Search *search = job;

  if (search->whole.image != NULL)
    search->suggestion =
      nf_sheet_suggestion_find (search->project, search->whole.slice, search->whole.image);
  if (search->whole.image != NULL && (search->suggestion.n_sprites == NF_PIECE_COUNT ||
                                      search->project->state->slices->len == NF_PIECE_COUNT))
    search->tiles = nf_suggest_tiles (search->project);
}

static void
hide (NfSuggestionBar *self)
{
  g_object_set (nf_panel_get_options (self), "looks-like-sheet", FALSE, NULL);
  nf_widget_show_or_hide (self, FALSE);
}

/* `companion` is the name of a file that lists the slices, or NULL. */
static void
describe (NfSuggestionBar *self, const NfSheetSuggestion *suggestion, const char *companion)
{
  const guint count = companion != NULL ? suggestion->n_listed : suggestion->n_sprites;

  if (companion != NULL)
    nf_label_update (self->label,
                     ngettext ("“%s” already uses this image, and has %u slice.",
                               "“%s” already uses this image, and has %u slices.", count),
                     companion, count);
  else if (self->tiles.tiles != NULL)
    gtk_label_set_text (self->label, _ ("This looks like one panel in nine tiles."));
  else if (suggestion->is_strip)
    nf_label_update (self->label,
                     ngettext ("This image looks like a strip of %u state.",
                               "This image looks like a strip of %u states.", count),
                     count);
  else
    nf_label_update (self->label,
                     ngettext ("This image looks like a sheet with %u sprite.",
                               "This image looks like a sheet with %u sprites.", count),
                     count);
}

static void
finish (gpointer owner, gpointer job)
{
  NfSuggestionBar *self = owner;
  Search *search = job;
  const NfSheetSuggestion *suggestion = &search->suggestion;
  const gboolean has_tiles = search->tiles.tiles != NULL;
  g_autofree char *name =
    suggestion->companion != NULL ? g_filename_display_basename (suggestion->companion) : NULL;

  nf_tile_order_clear (&self->tiles);
  self->tiles = search->tiles;
  search->tiles.tiles = NULL;
  g_object_set (nf_panel_get_options (self), "looks-like-sheet", suggestion->n_sprites > 0, NULL);
  nf_widget_show_or_hide (self, name != NULL || suggestion->n_sprites > 0 || has_tiles);
  gtk_widget_set_visible (self->choices, suggestion->n_sprites > 0);
  gtk_widget_set_visible (self->open, name != NULL);
  gtk_widget_set_visible (self->join, name == NULL && has_tiles);
  nf_widget_set_css_class (self->find, "suggested-action", name == NULL && !has_tiles);
  describe (self, suggestion, name);
  if (name != NULL)
    g_object_set (self->open, "action-target", g_variant_new_bytestring (suggestion->companion),
                  "action-name", "file.open", NULL);
}

static void
free_search (gpointer job)
{
  Search *search = job;

  nf_resolved_clear (&search->whole);
  nf_project_free (search->project);
  nf_sheet_suggestion_clear (&search->suggestion);
  nf_tile_order_clear (&search->tiles);
  g_free (search);
}

static void
join_tiles (NfSuggestionBar *self)
{
  g_auto (NfTileOrder) tiles = self->tiles;

  self->tiles.tiles = NULL;
  hide (self);
  if (tiles.tiles != NULL)
    nf_edit_join_tiles (nf_panel_get_document (self), &tiles, NULL);
}

static void
dismiss (NfSuggestionBar *self)
{
  g_hash_table_add (self->dismissed, GUINT_TO_POINTER (self->subject));
  hide (self);
}

/* An offer about the file as a whole stays with its first slice, so it is dismissed only once. */
static guint
find_subject (NfDocument *document, const NfResolved *current)
{
  const GPtrArray *slices = nf_document_get_slices (document);

  if (current->image == NULL)
    return 0;
  if (nf_slice_entry_is_whole (current->slice))
    return current->slice->id;
  if (slices->len == NF_PIECE_COUNT ||
      nf_is_lone_image (nf_document_get_project (document), current->slice))
    return nf_slices_at (slices, 0)->id;
  return 0;
}

static void
nf_suggestion_bar_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfSuggestionBar *self = NF_SUGGESTION_BAR (panel);
  NfDocument *document = nf_panel_get_document (self);
  const guint found = find_subject (document, current);
  const guint subject =
    g_hash_table_contains (self->dismissed, GUINT_TO_POINTER (found)) ? 0 : found;

  /* It would flicker during a drag. */
  if (nf_document_is_in_gesture (document) ||
      (subject == self->subject && !(changes & (NF_CHANGE_ART | NF_CHANGE_LIST))))
    return;
  self->subject = subject;
  nf_worker_cancel (self->worker);
  nf_worker_request (self->worker, 0);
}

static void
nf_suggestion_bar_dispose (GObject *object)
{
  NfSuggestionBar *self = NF_SUGGESTION_BAR (object);

  g_clear_pointer (&self->worker, nf_worker_free);
  nf_tile_order_clear (&self->tiles);
  g_clear_pointer (&self->dismissed, g_hash_table_unref);

  G_OBJECT_CLASS (nf_suggestion_bar_parent_class)->dispose (object);
}

static void
nf_suggestion_bar_class_init (NfSuggestionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_suggestion_bar_update;
  G_OBJECT_CLASS (klass)->dispose = nf_suggestion_bar_dispose;

  nf_panel_class_set_template (klass, RESOURCE_PATH "/window/suggestion-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NfSuggestionBar, label);
  gtk_widget_class_bind_template_child (widget_class, NfSuggestionBar, choices);
  gtk_widget_class_bind_template_child (widget_class, NfSuggestionBar, find);
  gtk_widget_class_bind_template_child (widget_class, NfSuggestionBar, open);
  gtk_widget_class_bind_template_child (widget_class, NfSuggestionBar, join);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, join_tiles);
}

static void
nf_suggestion_bar_init (NfSuggestionBar *self)
{
  static const NfWorkerFuncs funcs = { prepare, work, finish, free_search };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = nf_worker_new (&funcs, self);
  self->dismissed = g_hash_table_new (NULL, NULL);
}

#include "config.h"

#include "app/dialogs/sprites-dialog.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/drawing/thumbnail.h"
#include "app/window/jobs.h"
#include "doc/base/error.h"
#include "doc/detect/sprites/grid.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/worker.h"

#define RESTART_DELAY_MS 30
#define FIRST_CELL_SIZE 32

struct _NfSpritesDialog
{
  AdwWindow parent_instance;

  GtkWidget *add_button;
  GtkToggleButton *by_grid;
  GtkSpinButton *cell_width;
  GtkSpinButton *cell_height;
  GtkSpinButton *margin;
  GtkSpinButton *spacing;
  GtkLabel *count;
  NfThumbnail *picture;

  NfWindow *window;
  NfWorker *worker;
  NfWorker *guesser;
};

G_DEFINE_FINAL_TYPE (NfSpritesDialog, nf_sprites_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  NfResolved sheet;
  GPtrArray *existing;
  NfSplit split;
  GPtrArray *sprites;
  GError *error;
} Search;

static Search *
new_search (NfWindow *window, const NfSplit *split)
{
  Search search = { nf_document_resolve_current (nf_window_get_document (window)), NULL, *split };

  if (search.sheet.image == NULL)
    {
      nf_resolved_clear (&search.sheet);
      return NULL;
    }
  search.existing = g_ptr_array_ref (nf_window_get_project (window)->state->slices);
  return g_memdup2 (&search, sizeof search);
}

static void
free_search (gpointer data)
{
  Search *search = data;

  nf_resolved_clear (&search->sheet);
  g_ptr_array_unref (search->existing);
  g_clear_pointer (&search->sprites, g_ptr_array_unref);
  g_clear_error (&search->error);
  g_free (search);
}

static void
run_search (gpointer job, GCancellable *cancellable)
{
  Search *search = job;

  search->sprites = nf_split (search->sheet.slice->source, search->sheet.image, &search->split,
                              search->existing, &search->error);
}

static gboolean
find_and_detect (gpointer data,
                 const NfProject *snapshot,
                 GCancellable *cancellable,
                 GError **error)
{
  Search *search = data;

  run_search (search, cancellable);
  if (search->sprites != NULL)
    return nf_split_detect (search->sprites, snapshot->cache, cancellable, error);
  g_propagate_error (error, g_steal_pointer (&search->error));
  return nf_fail_in_slice (error, search->sheet.slice->name);
}

static void
add_sprites (NfWindow *window, gpointer data, const NfProject *snapshot)
{
  const GPtrArray *sprites = ((const Search *) data)->sprites;
  g_autoptr (GError) error = NULL;

  if (sprites->len == 0)
    nf_window_toast (window, _ ("Every sprite already has a slice"));
  else if (!nf_edit_add_sprites (nf_window_get_document (window), sprites, &error))
    nf_window_show_error (window, _ ("Could Not Find Sprites"), error);
  else
    {
      nf_window_toast (window, ngettext ("Added %u slice", "Added %u slices", sprites->len),
                       sprites->len);
      g_object_set (nf_window_get_options (window), "view",
                    sprites->len > 1 ? NF_VIEW_SCREEN : NF_VIEW_SINGLE, NULL);
    }
}

void
nf_find_sprites (NfWindow *window, const NfSplit *split)
{
  static const NfJobType type = {
    N_ ("Could Not Find Sprites"), TRUE, FALSE, find_and_detect, add_sprites, free_search
  };
  Search *search = new_search (window, split);

  if (search != NULL)
    nf_job_start (window, &type, search);
}

static NfSplit
get_split (NfSpritesDialog *self)
{
  return (NfSplit){ gtk_toggle_button_get_active (self->by_grid),
                    { { nf_spin_peek (self->cell_width), nf_spin_peek (self->cell_height) },
                      nf_spin_peek (self->margin),
                      nf_spin_peek (self->spacing) } };
}

static gpointer
prepare_search (gpointer owner)
{
  NfSpritesDialog *self = owner;
  const NfSplit split = get_split (self);

  return new_search (self->window, &split);
}

static void
finish_search (gpointer owner, gpointer job)
{
  NfSpritesDialog *self = owner;
  const Search *search = job;
  const guint count = search->sprites != NULL ? search->sprites->len : 0;

  nf_thumbnail_show_whole (self->picture, search->sheet.image);
  nf_thumbnail_outline (self->picture, search->sprites);
  gtk_widget_set_sensitive (self->add_button, count > 0);
  if (g_error_matches (search->error, NF_ERROR, NF_ERROR_LIMIT))
    nf_label_update (self->count, _ ("More than %d sprites"), NF_MAX_SLICES);
  else
    nf_label_update (self->count, ngettext ("%u new sprite", "%u new sprites", count), count);
}

static void
restart (NfSpritesDialog *self)
{
  if (self->worker != NULL)
    nf_worker_request (self->worker, RESTART_DELAY_MS);
}

static void
show_grid (NfSpritesDialog *self, NfGrid grid)
{
  gtk_spin_button_set_value (self->cell_width, grid.cell.w);
  gtk_spin_button_set_value (self->cell_height, grid.cell.h);
  gtk_spin_button_set_value (self->margin, grid.margin);
  gtk_spin_button_set_value (self->spacing, grid.spacing);
}

static void
run_guess (gpointer job, GCancellable *cancellable)
{
  Search *search = job;
  const NfImage *image = search->sheet.image;
  g_autoptr (GArray) sprites = nf_detect_sprites (image, NULL);

  if (sprites != NULL)
    nf_detect_grid (sprites, (NfSize){ image->width, image->height }, &search->split.grid);
}

static void
finish_guess (gpointer owner, gpointer job)
{
  show_grid (owner, ((const Search *) job)->split.grid);
}

/* A guess that comes late must not replace what the user has typed. */
static void
on_grid_changed (NfSpritesDialog *self)
{
  if (self->guesser != NULL)
    nf_worker_cancel (self->guesser);
  restart (self);
}

static void
on_add (NfSpritesDialog *self)
{
  NfSplit split;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  split = get_split (self);
  nf_find_sprites (self->window, &split);
  gtk_window_close (GTK_WINDOW (self));
}

void
nf_sprites_dialog_show (NfWindow *window, gboolean by_grid)
{
  static const NfWorkerFuncs funcs = { prepare_search, run_search, finish_search, free_search };
  static const NfWorkerFuncs guessing = { prepare_search, run_guess, finish_guess, free_search };
  NfSpritesDialog *self = g_object_new (NF_TYPE_SPRITES_DIALOG, "transient-for", window, NULL);
  g_auto (NfResolved) current = nf_document_resolve_current (nf_window_get_document (window));
  /* Where the sprites show no grid, a slice that has been drawn by hand is probably one cell. */
  const int most = nf_slice_entry_is_whole (current.slice) ? FIRST_CELL_SIZE : NF_MAX_SIDE;
  const NfSize cell = { MIN (current.settings.rect.w, most), MIN (current.settings.rect.h, most) };

  show_grid (self, (NfGrid){ cell });
  gtk_toggle_button_set_active (self->by_grid, by_grid);
  self->window = window;
  self->worker = nf_worker_new (&funcs, self);
  self->guesser = nf_worker_new (&guessing, self);
  nf_worker_request (self->worker, 0);
  nf_worker_request (self->guesser, 0);
  gtk_window_present (GTK_WINDOW (self));
}

static void
nf_sprites_dialog_dispose (GObject *object)
{
  g_clear_pointer (&NF_SPRITES_DIALOG (object)->worker, nf_worker_free);
  g_clear_pointer (&NF_SPRITES_DIALOG (object)->guesser, nf_worker_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), NF_TYPE_SPRITES_DIALOG);

  G_OBJECT_CLASS (nf_sprites_dialog_parent_class)->dispose (object);
}

static void
nf_sprites_dialog_class_init (NfSpritesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_sprites_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NF_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/sprites-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, by_grid);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, cell_width);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, cell_height);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, margin);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, spacing);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, count);
  gtk_widget_class_bind_template_child (widget_class, NfSpritesDialog, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_changed);
  gtk_widget_class_bind_template_callback (widget_class, restart);
}

static void
nf_sprites_dialog_init (NfSpritesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_spin_set_range (self->cell_width, 1, NF_MAX_SIDE);
  nf_spin_set_range (self->cell_height, 1, NF_MAX_SIDE);
  nf_spin_set_range (self->margin, 0, NF_MAX_SIDE);
  nf_spin_set_range (self->spacing, 0, NF_MAX_SIDE);
}

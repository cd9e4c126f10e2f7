#include "app/screen/screen-view.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/drawing/paint.h"
#include "app/screen/screen-events.h"
#include "doc/codecs/codecs.h"

#define MARGIN 10
#define LARGEST_ZOOM 8
#define CAPTION_INSET ((NfSize){ 20, 15 })

struct _NfScreenView
{
  NfPictureView parent_instance;

  NfScreen *screen;
  char *screenshot_path;
  NfImage *screenshot; /* NULL until it has been read */
  GError *screenshot_error;
  gboolean is_stale;
  NfSize room; /* when it was laid out */
};

G_DEFINE_FINAL_TYPE (NfScreenView, nf_screen_view, NF_TYPE_PICTURE_VIEW)

/* An automatic scale stays as it is during a drag, where a jump would hide what the drag does. */
static float
get_scale (NfScreenView *self)
{
  const int chosen = nf_panel_get_options (self)->scale;

  if (chosen == 0 && self->screen->n_copies == 1 &&
      nf_document_is_in_gesture (nf_panel_get_document (self)))
    return self->screen->copies[0].scale;
  return (float) chosen;
}

NfScreen *
nf_screen_view_get_screen (NfScreenView *self)
{
  const NfViewOptions *options = nf_panel_get_options (self);
  NfDocument *document = nf_panel_get_document (self);
  const NfSize size = nf_widget_size (GTK_WIDGET (self));
  const NfSize room = size.w > 0 && size.h > 0 ? size : (NfSize){ 640, 480 };

  if (self->is_stale || room.w != self->room.w || room.h != self->room.h)
    nf_screen_update (self->screen, nf_document_get_project (document),
                      &(NfScreenSetup){
                        .selected = nf_document_get_selection (document)->current,
                        .resolution = options->resolution,
                        .room = room,
                        .scale = get_scale (self),
                        .compares = options->compares_scales,
                        .engine = nf_view_options_get_engine (options),
                        .lettering = nf_typesetter_get_lettering (
                          nf_workspace_get_typesetter (nf_panel_get_workspace (self))),
                      });
  self->screen->input.level = (float) options->bar_level / 100;
  self->screen->input.is_disabled = options->is_disabled;
  self->is_stale = FALSE;
  self->room = room;
  return self->screen;
}

const GError *
nf_screen_view_get_error (NfScreenView *self)
{
  return self->screenshot_error;
}

/* Whether the picture has a size of its own, rather than the pane's. */
static gboolean
has_own_size (NfScreenView *self)
{
  const NfViewOptions *options = nf_panel_get_options (self);

  return (options->resolution.w > 0 && options->resolution.h > 0) || options->compares_scales;
}

/* A small resolution is enlarged, as a game's window is. A scale that the user chose for the pane
 * is never reduced, which would undo it. */
static NfFit
nf_screen_view_get_fit (NfPictureView *view)
{
  NfScreenView *self = NF_SCREEN_VIEW (view);
  const NfSize size = nf_screen_view_get_screen (self)->size;

  if (has_own_size (self))
    return (NfFit){ size, { MARGIN, MARGIN }, 0, self->screen->n_copies > 1 ? 1 : LARGEST_ZOOM };
  return (NfFit){ size, { 0, 0 }, nf_panel_get_options (self)->scale > 0 ? 1 : 0, 1 };
}

static NfPicture *
nf_screen_view_take_picture (NfPictureView *view)
{
  NfScreenView *self = NF_SCREEN_VIEW (view);

  return nf_screen_paint (nf_screen_view_get_screen (self), self->screenshot,
                          nf_draw_options_for_view (nf_panel_get_options (self), 0));
}

static void
paint_captions (NfScreenView *self, GtkSnapshot *snapshot, NfViewport viewport)
{
  for (int i = 0; i < self->screen->n_copies; i++)
    {
      const NfRect cell = nf_viewport_to_widget (viewport, self->screen->copies[i].cell);
      g_autofree char *text = g_strdup_printf ("%d×", i + 1);

      nf_paint_outline (snapshot, cell, 1, (NfColor){ 40, 40, 44, 255 });
      nf_paint_caption (snapshot, GTK_WIDGET (self), text, cell.x + cell.w - CAPTION_INSET.w,
                        cell.y + cell.h - CAPTION_INSET.h);
    }
}

static NfRect
place_item (const NfScreenCopy *copy, const NfItem *item, NfViewport viewport)
{
  return nf_viewport_to_widget (viewport, nf_rect_scale (item->rect, copy->scale, copy->cell));
}

/* The outlines are the editor's, and no part of a saved picture. */
static void
outline_faint_tracks (const NfScreenCopy *copy, GtkSnapshot *snapshot, NfViewport viewport)
{
  for (guint i = 0; i < copy->layout.items->len; i++)
    {
      const NfItem *item = nf_items_at (&copy->layout, i);

      if (nf_item_has_faint_track (item))
        nf_paint_outline (snapshot, place_item (copy, item, viewport), 1,
                          nf_color_with_alpha (item->art->widget.text[NF_PART_TRACK], 110));
    }
}

/* For the keyboard's sake, where the art has no way to show the focus. */
static void
paint_focus (NfScreenView *self, GtkSnapshot *snapshot, NfViewport viewport)
{
  const NfItem *item = nf_interaction_get_focus (&self->screen->input);

  if (item != NULL && item->art->widget.parts[NF_PART_FOCUS] == NULL &&
      gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    nf_paint_outline (snapshot,
                      nf_rect_inset (place_item (self->screen->active, item, viewport), -1), 2,
                      nf_mode_color (NF_MODE_BORDERS));
}

static void
nf_screen_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfScreenView *self = NF_SCREEN_VIEW (widget);
  g_autoptr (NfPicture) picture = nf_picture_view_take_picture (self);
  const NfViewport viewport = nf_picture_view_get_viewport (self);
  const NfSize size = nf_widget_size (widget);

  if (has_own_size (self))
    nf_paint_frame (snapshot, (NfRect){ 0, 0, size.w, size.h }, nf_picture_view_get_extent (self),
                    (NfColor){ 0, 0, 0, 110 });
  nf_paint_picture (snapshot, widget, picture, viewport,
                    nf_document_is_in_gesture (nf_panel_get_document (self)) ? NF_DRAG_BUDGET
                                                                             : G_MAXINT);
  for (int i = 0; i < self->screen->n_copies; i++)
    outline_faint_tracks (&self->screen->copies[i], snapshot, viewport);
  if (self->screen->n_copies > 1)
    paint_captions (self, snapshot, viewport);
  paint_focus (self, snapshot, viewport);
}

static void
read_screenshot (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (NfImageFile) file = nf_image_file_open (path, &error);
  NfImage *image = file != NULL ? nf_image_file_decode (file, 0, &error) : NULL;

  if (image != NULL)
    g_task_return_pointer (task, image, (GDestroyNotify) nf_image_unref);
  else
    g_task_return_error (task, error);
}

static void
clear_screenshot (NfScreenView *self)
{
  g_clear_pointer (&self->screenshot, nf_image_unref);
  g_clear_error (&self->screenshot_error);
}

static void
on_screenshot_read (GObject *object, GAsyncResult *result, gpointer data)
{
  NfScreenView *self = NF_SCREEN_VIEW (object);

  if (!g_str_equal (g_task_get_task_data (G_TASK (result)), self->screenshot_path))
    return;
  clear_screenshot (self);
  self->screenshot = g_task_propagate_pointer (G_TASK (result), &self->screenshot_error);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "framed");
}

static void
load_screenshot (NfScreenView *self, const char *path)
{
  g_autoptr (GTask) task = NULL;

  clear_screenshot (self);
  g_free (self->screenshot_path);
  self->screenshot_path = g_strdup (path);
  if (*path == '\0')
    return;
  task = g_task_new (self, NULL, on_screenshot_read, NULL);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, read_screenshot);
}

static void
nf_screen_view_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfScreenView *self = NF_SCREEN_VIEW (panel);

  if (g_strcmp0 (nf_panel_get_options (self)->screenshot, self->screenshot_path) != 0)
    load_screenshot (self, nf_panel_get_options (self)->screenshot);
  if (changes & ~NF_CHANGE_FINDINGS)
    {
      self->is_stale = TRUE;
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
nf_screen_view_finalize (GObject *object)
{
  NfScreenView *self = NF_SCREEN_VIEW (object);

  clear_screenshot (self);
  g_free (self->screenshot_path);
  nf_screen_free (self->screen);

  G_OBJECT_CLASS (nf_screen_view_parent_class)->finalize (object);
}

static void
nf_screen_view_class_init (NfScreenViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NfPictureViewClass *view_class = NF_PICTURE_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_screen_view_finalize;
  NF_PANEL_CLASS (klass)->update = nf_screen_view_update;
  view_class->view = NF_VIEW_SCREEN;
  view_class->get_fit = nf_screen_view_get_fit;
  view_class->take_picture = nf_screen_view_take_picture;
  widget_class->snapshot = nf_screen_view_snapshot;
  widget_class->focus = nf_screen_events_move_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nf_screen_view_init (NfScreenView *self)
{
  self->screen = nf_screen_new ();
  nf_accessible_set_label (self, _ ("Screen"));
  nf_screen_events_connect (self);
}

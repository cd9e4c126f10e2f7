#include "app/preview/single-view.h"

#include <math.h>

#include "app/drawing/paint.h"
#include "doc/base/error.h"

/* Above and below, there is always room for the badge that says it is shown reduced. */
#define FIT_MARGIN ((NfSize){ 14, 34 })
#define OPENING_MARGIN ((NfSize){ 26, 36 })
#define EDGE_REACH 14
#define GRIP_GAP 5
#define GRIP_LENGTH 28
#define GRIP_WIDTH 4

struct _NfSingleView
{
  NfPanel parent_instance;

  gboolean actual_size;
  NfPoint pan;

  /* The drag in progress. */
  gboolean is_dragging;
  int sides[2]; /* for each direction, -1 or 1 for the edge that is held, or 0 */
  double drag_zoom;
  NfSize drag_size;
  NfPoint drag_pan;
};

G_DEFINE_FINAL_TYPE (NfSingleView, nf_single_view, NF_TYPE_PANEL)

static guint resized_signal;

static NfSize
get_room (NfSingleView *self, NfSize margin)
{
  const NfSize size = nf_widget_size (GTK_WIDGET (self));

  return (NfSize){ MAX (size.w - 2 * margin.w, 1), MAX (size.h - 2 * margin.h, 1) };
}

NfSize
nf_single_view_get_size (NfSingleView *self)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfSize chosen = nf_panel_get_options (self)->size;
  const NfSize room = get_room (self, OPENING_MARGIN);
  const NfSize least = nf_slice_min_art_size (
    &current.settings, nf_workspace_get_scale (nf_panel_get_workspace (self)));
  const NfSize preferred = { room.w, MIN (room.h, room.w * 5 / 4) };
  /* Large art gets a larger size, shown zoomed out, so that its middle is visible. */
  const double growth =
    MAX (1, MAX (1.25 * least.w / preferred.w, 1.25 * least.h / MAX (preferred.h, 1)));

  if (chosen.w > 0)
    return chosen;
  return (NfSize){ CLAMP ((int) (preferred.w * growth), 1, NF_MAX_SIDE),
                   CLAMP ((int) (preferred.h * growth), 1, NF_MAX_SIDE) };
}

double
nf_single_view_get_fit (NfSingleView *self)
{
  const NfSlicePainter painter = { .size = nf_single_view_get_size (self) };

  return self->is_dragging && !self->actual_size
           ? self->drag_zoom
           : nf_slice_painter_fit (&painter, get_room (self, FIT_MARGIN));
}

static double
get_zoom (NfSingleView *self)
{
  return self->actual_size ? 1 : nf_single_view_get_fit (self);
}

/* Panning stops once an edge of the slice is in view. */
static NfPoint
confine_pan (NfSingleView *self, NfPoint pan)
{
  const NfSize size = nf_single_view_get_size (self);
  const NfSize room = get_room (self, OPENING_MARGIN);
  const double x = self->actual_size ? MAX (size.w - room.w, 0) / 2. : 0;
  const double y = self->actual_size ? MAX (size.h - room.h, 0) / 2. : 0;

  return (NfPoint){ CLAMP (pan.x, -x, x), CLAMP (pan.y, -y, y) };
}

NfRect
nf_single_view_get_extent (NfSingleView *self)
{
  const NfSlicePainter painter = { .size = nf_single_view_get_size (self) };
  const NfPoint pan = confine_pan (self, self->pan);
  NfRect extent =
    nf_slice_painter_place (&painter, nf_widget_size (GTK_WIDGET (self)), get_zoom (self));

  extent.x += (int) pan.x;
  extent.y += (int) pan.y;
  return extent;
}

void
nf_single_view_set_actual_size (NfSingleView *self, gboolean actual_size)
{
  self->actual_size = actual_size;
  self->pan = (NfPoint){ NF_MAX_SIDE, NF_MAX_SIDE };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static int
find_side (double point, int start, int length)
{
  const double inward = MIN (EDGE_REACH / 2., length / 3.);

  if (point > start + length - inward)
    return 1;
  return point < start + inward ? -1 : 0;
}

static gboolean
find_sides (NfSingleView *self, double x, double y, int sides[2])
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfRect extent = nf_single_view_get_extent (self);
  const gboolean is_near = nf_resolved_can_draw (&current) &&
                           nf_rect_contains (nf_rect_inset (extent, -EDGE_REACH), (int) x, (int) y);

  sides[NF_ACROSS] = is_near ? find_side (x, extent.x, extent.w) : 0;
  sides[NF_DOWN] = is_near ? find_side (y, extent.y, extent.h) : 0;
  return sides[NF_ACROSS] != 0 || sides[NF_DOWN] != 0;
}

static void
on_motion (NfSingleView *self, double x, double y)
{
  static const char *const cursors[3][3] = {
    { "nwse-resize", "ns-resize", "nesw-resize" },
    { "ew-resize", "default", "ew-resize" },
    { "nesw-resize", "ns-resize", "nwse-resize" },
  };
  int sides[2];

  if (self->is_dragging)
    return;
  if (!find_sides (self, x, y, sides) && self->actual_size && nf_single_view_get_fit (self) < 1)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grab");
  else
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     cursors[sides[NF_DOWN] + 1][sides[NF_ACROSS] + 1]);
}

static void
on_drag_begin (NfSingleView *self, double x, double y)
{
  find_sides (self, x, y, self->sides);
  self->drag_zoom = get_zoom (self);
  self->drag_size = nf_single_view_get_size (self);
  self->drag_pan = confine_pan (self, self->pan);
  self->is_dragging = TRUE;
}

/* The slice stays centred, so it grows by twice what the held edge moves. */
static int
drag_length (NfSingleView *self, int length, int side, double distance)
{
  return CLAMP (length + (int) round (2 * side * distance / self->drag_zoom), 1, NF_MAX_SIDE);
}

static void
on_drag_update (NfSingleView *self, double dx, double dy)
{
  const NfSize size = { drag_length (self, self->drag_size.w, self->sides[NF_ACROSS], dx),
                        drag_length (self, self->drag_size.h, self->sides[NF_DOWN], dy) };

  if (self->sides[NF_ACROSS] != 0 || self->sides[NF_DOWN] != 0)
    g_object_set (nf_panel_get_options (self), "width", size.w, "height", size.h, NULL);
  else
    self->pan = (NfPoint){ self->drag_pan.x + dx, self->drag_pan.y + dy };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (NfSingleView *self)
{
  self->is_dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, resized_signal, 0);
}

static void
paint_grips (GtkSnapshot *snapshot, NfRect extent, NfColor color)
{
  const int right = extent.x + extent.w + GRIP_GAP;
  const int bottom = extent.y + extent.h + GRIP_GAP;
  const int across = MIN (GRIP_LENGTH, extent.w / 2);
  const int down = MIN (GRIP_LENGTH, extent.h / 2);
  const NfRect grips[] = {
    { right, extent.y + (extent.h - down) / 2, GRIP_WIDTH, down },
    { extent.x + (extent.w - across) / 2, bottom, across, GRIP_WIDTH },
    { right - 2, bottom - 2, 2 * GRIP_WIDTH, 2 * GRIP_WIDTH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (grips); i++)
    nf_paint_rounded (snapshot, grips[i], MIN (grips[i].w, grips[i].h) / 2, color);
}

static void
nf_single_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfSingleView *self = NF_SINGLE_VIEW (widget);
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfViewOptions *options = nf_panel_get_options (self);
  const NfColor background = nf_checkerboard_for_options (options).colors[0];
  const NfSize size = nf_widget_size (widget);
  NfSlicePainter painter;

  if (!nf_resolved_can_draw (&current))
    return;
  painter = nf_slice_painter_new (&current, options, nf_single_view_get_size (self),
                                  nf_workspace_get_scale (nf_panel_get_workspace (self)));
  if (options->background != NF_BACKGROUND_CHECKS)
    nf_paint_fill (snapshot, (NfRect){ 0, 0, size.w, size.h }, background);
  nf_slice_painter_paint (&painter, widget, snapshot, nf_single_view_get_extent (self),
                          get_zoom (self));
  paint_grips (snapshot, nf_single_view_get_extent (self),
               nf_color_with_alpha (nf_color_contrasting (background), 90));
}

static void
nf_single_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_signal_emit (widget, resized_signal, 0);
}

static void
nf_single_view_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  if (changes & ~(NF_CHANGE_FILE | NF_CHANGE_FINDINGS))
    gtk_widget_queue_draw (GTK_WIDGET (panel));
}

static void
nf_single_view_class_init (NfSingleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_single_view_update;
  widget_class->size_allocate = nf_single_view_size_allocate;
  widget_class->snapshot = nf_single_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  resized_signal = g_signal_new ("resized", NF_TYPE_SINGLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nf_single_view_init (NfSingleView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_object_connect (drag, "swapped-signal::drag-begin", on_drag_begin, self,
                    "swapped-signal::drag-update", on_drag_update, self, "swapped-signal::drag-end",
                    on_drag_end, self, NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

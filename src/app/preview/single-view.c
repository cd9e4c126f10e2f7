#include "app/preview/single-view.h"

#include <math.h>

#include "app/controls/controls.h"
#include "app/drawing/paint.h"
#include "app/drawing/slice-painter.h"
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
  NfPictureView parent_instance;

  /* The drag in progress. */
  int sides[2]; /* for each direction, -1 or 1 for the edge that is held, or 0 */
  NfSize drag_size;
};

G_DEFINE_FINAL_TYPE (NfSingleView, nf_single_view, NF_TYPE_PICTURE_VIEW)

static NfShape
get_shape (NfSingleView *self, const NfResolved *current)
{
  const NfState *state = nf_document_get_project (nf_panel_get_document (self))->state;

  if (nf_panel_get_options (self)->looks_like_sheet)
    return NF_SHAPE_FIXED;
  return current->slice != NULL ? nf_find_shape (current->slice, &current->settings,
                                                 nf_find_owner (state, current->slice->id))
                                : NF_SHAPE_ANY;
}

NfSize
nf_single_view_get_size (NfSingleView *self)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfViewOptions *options = nf_panel_get_options (self);
  const NfShape shape = get_shape (self, &current), sized = options->sized_shape;
  const NfSize size = nf_widget_size (GTK_WIDGET (self));
  const NfSize room = { size.w - 2 * OPENING_MARGIN.w, size.h - 2 * OPENING_MARGIN.h };
  NfSlicePainter painter = { nf_panel_get_workspace (self), &current,
                             .scale = nf_workspace_get_scale (nf_panel_get_workspace (self)) };

  painter.size = nf_suggest_size (&current.settings, shape, painter.scale, room);
  if (options->fits_text && shape != NF_SHAPE_FIXED && nf_resolved_can_draw (&current))
    {
      /* A button's label is one line, however long. */
      painter.size.w = shape == NF_SHAPE_WIDE ? NF_MAX_SIDE : painter.size.w;
      return nf_slice_painter_fit_text (&painter);
    }
  return options->size.w > 0 && options->size.h > 0 && (sized == shape || sized == NF_SHAPE_ANY)
           ? options->size
           : painter.size;
}

void
nf_single_view_set_size (NfSingleView *self, NfSize size)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  g_object_set (nf_panel_get_options (self), "width", size.w, "height", size.h, "sized-shape",
                get_shape (self, &current), "fits-text", FALSE, NULL);
}

static NfFit
nf_single_view_get_fit (NfPictureView *view)
{
  return (NfFit){ nf_single_view_get_size (NF_SINGLE_VIEW (view)), FIT_MARGIN, 0, 1 };
}

static NfSlicePainter
get_painter (NfSingleView *self, const NfResolved *current)
{
  NfWorkspace *workspace = nf_panel_get_workspace (self);

  return (NfSlicePainter){ workspace, current, nf_single_view_get_size (self),
                           nf_workspace_get_scale (workspace) };
}

static NfPicture *
nf_single_view_take_picture (NfPictureView *view)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (view);
  const NfSlicePainter painter = get_painter (NF_SINGLE_VIEW (view), &current);

  return nf_resolved_can_draw (&current) ? nf_slice_painter_take_picture (&painter) : NULL;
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
  const NfRect extent = nf_picture_view_get_extent (self);
  const gboolean is_near = nf_resolved_can_draw (&current) &&
                           nf_rect_contains (nf_rect_inset (extent, -EDGE_REACH), (int) x, (int) y);

  sides[NF_ACROSS] = is_near ? find_side (x, extent.x, extent.w) : 0;
  sides[NF_DOWN] = is_near ? find_side (y, extent.y, extent.h) : 0;
  return sides[NF_ACROSS] != 0 || sides[NF_DOWN] != 0;
}

static gboolean
is_resizing (NfSingleView *self)
{
  return self->sides[NF_ACROSS] != 0 || self->sides[NF_DOWN] != 0;
}

static void
on_motion (NfSingleView *self, double x, double y)
{
  static const char *const cursors[3][3] = {
    { "nwse-resize", "ns-resize", "nesw-resize" },
    { "ew-resize", NULL, "ew-resize" },
    { "nesw-resize", "ns-resize", "nwse-resize" },
  };
  int sides[2];

  if (is_resizing (self))
    return;
  find_sides (self, x, y, sides);
  nf_picture_view_set_cursor (self, cursors[sides[NF_DOWN] + 1][sides[NF_ACROSS] + 1]);
}

/* A press anywhere else is left to pan. */
static void
on_drag_begin (NfSingleView *self, double x, double y, GtkGesture *gesture)
{
  if (!find_sides (self, x, y, self->sides))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->drag_size = nf_single_view_get_size (self);
  nf_picture_view_hold_zoom (self, TRUE);
}

/* The slice stays centred, so it grows by twice what the held edge moves. */
static int
drag_length (NfSingleView *self, int length, int side, double distance)
{
  return CLAMP (length +
                  (int) round (2 * side * distance / nf_picture_view_get_viewport (self).zoom),
                1, NF_MAX_SIDE);
}

static void
on_drag_update (NfSingleView *self, double dx, double dy)
{
  const NfSize size = { drag_length (self, self->drag_size.w, self->sides[NF_ACROSS], dx),
                        drag_length (self, self->drag_size.h, self->sides[NF_DOWN], dy) };

  if (is_resizing (self))
    nf_single_view_set_size (self, size);
}

static void
on_drag_end (NfSingleView *self)
{
  self->sides[NF_ACROSS] = self->sides[NF_DOWN] = 0;
  nf_picture_view_hold_zoom (self, FALSE);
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
  const NfColor background = nf_checkerboard_for_options (nf_panel_get_options (self)).colors[0];
  const NfSlicePainter painter = get_painter (self, &current);

  if (!nf_resolved_can_draw (&current))
    return;
  nf_slice_painter_paint (&painter, widget, snapshot, nf_picture_view_get_viewport (self));
  paint_grips (snapshot, nf_picture_view_get_extent (self),
               nf_color_with_alpha (nf_color_contrasting (background), 130));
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
  NfPictureViewClass *view_class = NF_PICTURE_VIEW_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_single_view_update;
  view_class->view = NF_VIEW_SINGLE;
  view_class->get_fit = nf_single_view_get_fit;
  view_class->take_picture = nf_single_view_take_picture;
  widget_class->snapshot = nf_single_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nf_single_view_init (NfSingleView *self)
{
  nf_widget_add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE, self, "drag-begin",
                            on_drag_begin, "drag-update", on_drag_update, "drag-end", on_drag_end,
                            NULL);
  nf_widget_add_controller (self, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, self,
                            "motion", on_motion, NULL);
}

#include "app/canvas/canvas.h"

#include "app/canvas/canvas-view.h"
#include "app/canvas/guide-slider.h"
#include "app/canvas/overlay.h"
#include "app/canvas/sheet-marks.h"

#define MIN_GRID_ZOOM 8

struct _NfCanvas
{
  NfPanel parent_instance;

  NfCanvasView view;
  guint zoomed_id; /* the slice that the user last zoomed to */

  GskRenderNode *art; /* kept between frames, so that dragging a guide does not redraw it */
  gboolean art_shows_sheet;
  GHashTable *labels;
  guint names_tick; /* while there are names left to draw */

  NfGrab held;
  NfRect stroke;
  NfGuideSlider *sliders[NF_MAX_GUIDES];
  int n_sliders;
};

G_DEFINE_FINAL_TYPE (NfCanvas, nf_canvas, NF_TYPE_PANEL)

static guint view_changed_signal;

static void
invalidate_art (NfCanvas *self)
{
  g_clear_pointer (&self->art, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_view (NfCanvas *self)
{
  invalidate_art (self);
  g_signal_emit (self, view_changed_signal, 0);
}

gboolean
nf_canvas_is_on_sheet (NfCanvas *self)
{
  return nf_canvas_view_is_on_sheet (&self->view);
}

gboolean
nf_canvas_is_close_up (NfCanvas *self)
{
  return nf_canvas_view_is_close_up (&self->view);
}

void
nf_canvas_reveal (NfCanvas *self)
{
  nf_canvas_view_reveal (&self->view);
  show_view (self);
}

/* Editing it, or zooming to it, says that it is one sprite after all. */
static gboolean
is_unsplit_sheet (NfCanvas *self)
{
  return nf_panel_get_options (self)->looks_like_sheet && self->view.mode == NF_MODE_BORDERS &&
         nf_slice_entry_is_whole (self->view.current.slice) &&
         self->zoomed_id != self->view.current.slice->id &&
         !nf_document_can_undo (nf_panel_get_document (self));
}

gboolean
nf_canvas_shows_guides (NfCanvas *self)
{
  if (self->view.current.image == NULL || nf_panel_get_options (self)->is_splitting)
    return FALSE;
  if (self->view.mode == NF_MODE_RECT || nf_canvas_get_picked (self) != NULL)
    return TRUE;
  return nf_canvas_is_close_up (self) && !is_unsplit_sheet (self) &&
         !(self->view.current.slice->plain && self->view.mode == NF_MODE_BORDERS);
}

NfViewport
nf_canvas_get_viewport (NfCanvas *self)
{
  return self->view.viewport;
}

void
nf_canvas_set_viewport (NfCanvas *self, NfViewport viewport)
{
  if (self->view.current.image == NULL)
    return;
  nf_canvas_view_move (&self->view, viewport);
  show_view (self);
}

void
nf_canvas_zoom (NfCanvas *self, NfZoom zoom)
{
  const NfSize size = nf_widget_size (GTK_WIDGET (self));
  const double level = zoom == NF_ZOOM_ACTUAL
                         ? 1
                         : nf_viewport_step (self->view.viewport.zoom, zoom == NF_ZOOM_IN ? 1 : -1);

  if (self->view.current.image == NULL)
    return;
  if (zoom == NF_ZOOM_TOGGLE && nf_canvas_is_on_sheet (self) && nf_canvas_is_close_up (self))
    nf_canvas_view_fit_sheet (&self->view);
  else if (zoom == NF_ZOOM_SLICE || zoom == NF_ZOOM_TOGGLE)
    {
      self->zoomed_id = self->view.current.slice->id;
      nf_canvas_view_fit_slice (&self->view);
    }
  else if (zoom == NF_ZOOM_IMAGE)
    nf_canvas_view_fit_image (&self->view);
  else
    nf_canvas_view_move (&self->view, nf_viewport_zoom (self->view.viewport, level,
                                                        (NfPoint){ size.w / 2., size.h / 2. }));
  show_view (self);
}

void
nf_canvas_hold_view (NfCanvas *self, gboolean hold)
{
  self->view.is_held = hold;
}

void
nf_canvas_set_held (NfCanvas *self, const NfGrab *held)
{
  if (self->held.kind == held->kind && self->held.index[NF_ACROSS] == held->index[NF_ACROSS] &&
      self->held.index[NF_DOWN] == held->index[NF_DOWN] && self->held.slice_id == held->slice_id)
    return;
  self->held = *held;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nf_canvas_set_stroke (NfCanvas *self, NfRect stroke)
{
  self->stroke = stroke;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const NfGuide *
nf_canvas_get_picked (NfCanvas *self)
{
  GtkWidget *slider = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return slider != NULL ? nf_guide_slider_get_guide (NF_GUIDE_SLIDER (slider)) : NULL;
}

void
nf_canvas_set_picked (NfCanvas *self, const NfGuide *guide)
{
  GtkWidget *focus = GTK_WIDGET (self);

  for (int i = 0; guide != NULL && i < self->n_sliders; i++)
    if (nf_guide_equal (*guide, *nf_guide_slider_get_guide (self->sliders[i])))
      focus = GTK_WIDGET (self->sliders[i]);
  if (!gtk_widget_is_focus (focus))
    gtk_widget_grab_focus (focus);
}

static void
nf_canvas_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (nf_canvas_parent_class)->set_focus_child (widget, child);
  gtk_widget_queue_draw (widget);
}

static void
set_slider_count (NfCanvas *self, int count)
{
  while (self->n_sliders > count)
    gtk_widget_unparent (GTK_WIDGET (self->sliders[--self->n_sliders]));
  while (self->n_sliders < count)
    {
      NfGuideSlider *slider = nf_guide_slider_new ();

      self->sliders[self->n_sliders++] = slider;
      gtk_widget_set_parent (GTK_WIDGET (slider), GTK_WIDGET (self));
    }
}

static void
update_sliders (NfCanvas *self)
{
  const NfGuide *picked = nf_canvas_get_picked (self);
  NfGuide guides[NF_MAX_GUIDES];
  const int count = self->view.current.image != NULL
                      ? nf_guides_list (self->view.mode, &self->view.current.settings, guides)
                      : 0;

  /* Drop the focus from a slider that is about to stand for another guide. */
  for (int i = 0; picked != NULL && i < self->n_sliders; i++)
    if (nf_guide_slider_get_guide (self->sliders[i]) == picked &&
        (i >= count || !nf_guide_equal (guides[i], *picked)))
      nf_canvas_set_picked (self, NULL);

  set_slider_count (self, count);
  for (int i = 0; i < count; i++)
    nf_guide_slider_show (self->sliders[i], guides[i], &self->view.current);
}

static void
nf_canvas_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfCanvas *self = NF_CANVAS (panel);
  NfDocument *document = nf_panel_get_document (self);
  /* The current slice is marked by the overlay, so it can be dragged over the same art. */
  const gboolean drags_one = nf_document_is_in_gesture (document) &&
                             nf_selection_count (nf_document_get_selection (document)) == 1;

  self->view.document = document;
  if (nf_canvas_view_follow (&self->view, nf_panel_get_options (self)->mode, changes))
    show_view (self);
  if (changes & ~(NF_CHANGE_SETTINGS | NF_CHANGE_FILE | NF_CHANGE_FINDINGS |
                  (drags_one ? NF_CHANGE_RECTS : 0)))
    invalidate_art (self);
  update_sliders (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
draw_more_names (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NF_CANVAS (widget)->names_tick = 0;
  invalidate_art (NF_CANVAS (widget));
  return G_SOURCE_REMOVE;
}

static GskRenderNode *
render_art (NfCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const NfViewOptions *options = nf_panel_get_options (self);
  const NfSize size = nf_widget_size (widget);
  const NfRect pane = { 0, 0, size.w, size.h };
  const NfSheetMarks marks = { widget,
                               nf_panel_get_document (self),
                               &self->view.current,
                               self->view.viewport,
                               self->art_shows_sheet,
                               options->shows_names ? self->labels : NULL };
  g_auto (NfRaster) raster = nf_raster_new (pane, size, gtk_widget_get_scale_factor (widget),
                                            nf_checkerboard_for_options (options));

  if (raster.image == NULL)
    return NULL;
  nf_raster_draw_image (&raster, self->view.current.image, self->view.bounds, self->view.viewport);
  if (options->shows_grid && self->view.viewport.zoom >= MIN_GRID_ZOOM)
    nf_raster_draw_grid (&raster, self->view.bounds, self->view.viewport);
  if (!nf_sheet_marks_draw (&marks, &raster) && self->names_tick == 0)
    self->names_tick = gtk_widget_add_tick_callback (widget, draw_more_names, NULL, NULL);
  return nf_raster_to_node (&raster);
}

static void
paint_overlay (NfCanvas *self, GtkSnapshot *snapshot)
{
  NfDocument *document = nf_panel_get_document (self);
  const NfSliceEntry *slice = self->view.current.slice;
  const int hovered = self->held.kind == NF_GRAB_SLICE && self->held.slice_id != slice->id
                        ? nf_document_find (document, self->held.slice_id)
                        : -1;
  const gboolean shows_guides = nf_canvas_shows_guides (self);
  const gboolean is_named =
    nf_canvas_is_on_sheet (self) && (!shows_guides || self->view.mode == NF_MODE_RECT);
  const NfOverlay overlay = {
    GTK_WIDGET (self),
    self->view.viewport,
    &self->view.current.settings,
    self->view.mode,
    .background = nf_checkerboard_for_options (nf_panel_get_options (self)).colors[0],
    .shows_guides = shows_guides,
    .is_dragging = nf_document_is_in_gesture (document) && self->held.kind != NF_GRAB_NOTHING &&
                   self->held.kind != NF_GRAB_SLICE,
    .is_one_of_many = nf_selection_count (nf_document_get_selection (document)) > 1,
    .name = is_named ? slice->name : NULL,
    .hovered = hovered >= 0 ? nf_document_get_slices (document)->pdata[hovered] : NULL,
    .findings =
      nf_checker_get_findings (nf_workspace_get_checker (nf_panel_get_workspace (self)), slice->id),
    .held = &self->held,
    .picked = nf_canvas_get_picked (self),
    .stroke = self->stroke,
  };

  nf_overlay_paint (&overlay, snapshot);
}

static void
nf_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfCanvas *self = NF_CANVAS (widget);
  const gboolean shows_sheet = self->view.mode == NF_MODE_RECT || !nf_canvas_is_close_up (self);

  if (self->view.current.image == NULL)
    return;
  if (shows_sheet != self->art_shows_sheet)
    g_clear_pointer (&self->art, gsk_render_node_unref);
  self->art_shows_sheet = shows_sheet;
  if (self->art == NULL)
    self->art = render_art (self);
  if (self->art != NULL)
    gtk_snapshot_append_node (snapshot, self->art);
  paint_overlay (self, snapshot);
}

static void
nf_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfCanvas *self = NF_CANVAS (widget);

  for (int i = 0; i < self->n_sliders; i++)
    gtk_widget_allocate (GTK_WIDGET (self->sliders[i]), width, height, -1, NULL);
  nf_canvas_view_resize (&self->view, (NfSize){ width, height });
  show_view (self);
}

static void
nf_canvas_finalize (GObject *object)
{
  NfCanvas *self = NF_CANVAS (object);

  g_clear_pointer (&self->art, gsk_render_node_unref);
  g_hash_table_unref (self->labels);
  nf_resolved_clear (&self->view.current);

  G_OBJECT_CLASS (nf_canvas_parent_class)->finalize (object);
}

static void
nf_canvas_class_init (NfCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->update = nf_canvas_update;
  G_OBJECT_CLASS (klass)->finalize = nf_canvas_finalize;
  widget_class->set_focus_child = nf_canvas_set_focus_child;
  widget_class->size_allocate = nf_canvas_size_allocate;
  widget_class->snapshot = nf_canvas_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "canvas");

  view_changed_signal = g_signal_new ("view-changed", NF_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
nf_canvas_init (NfCanvas *self)
{
  self->view.viewport.zoom = 1;
  self->held = NF_NO_GRAB;
  self->labels = nf_label_cache_new ();

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (invalidate_art), NULL);
}

#include "app/canvas/canvas.h"

#include "app/canvas/guide-slider.h"
#include "app/canvas/overlay.h"
#include "app/canvas/sheet-marks.h"

#define FIT_MARGIN (NF_GUIDE_OVERHANG + 10)
#define SHEET_MARGIN 16
#define MIN_GRID_ZOOM 8
#define LEAST_CLOSE_UP 96 /* a smaller slice has no room for guides among its neighbours */
#define LEAST_PLAIN_TO_SEE 8

struct _NfCanvas
{
  NfPanel parent_instance;

  NfResolved current;
  NfMode mode;

  NfViewport viewport;
  NfRect fitted; /* stays fitted as the widget is resized; empty once the user moves the view */
  gboolean fits_sheet; /* whether that is a sheet, rather than a slice */
  NfRect bounds;       /* of the last image that was shown */
  gboolean needs_fit;  /* once there is an image */
  gboolean wants_sheet;
  guint zoomed_id; /* the slice that the user last zoomed to */
  gboolean holds_view;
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
show_view (NfCanvas *self, NfViewport viewport, NfRect fitted)
{
  self->viewport = viewport;
  self->fitted = fitted;
  invalidate_art (self);
  g_signal_emit (self, view_changed_signal, 0);
}

gboolean
nf_canvas_is_on_sheet (NfCanvas *self)
{
  return self->current.image != NULL && !nf_rect_equal (self->current.settings.rect, self->bounds);
}

static NfRect
get_extent (NfCanvas *self)
{
  return self->current.problem == NULL ? nf_guides_extent (self->mode, &self->current.settings)
                                       : self->bounds;
}

static NfViewport
find_fit (NfCanvas *self, NfRect rect, gboolean is_sheet)
{
  return nf_viewport_fit (rect, nf_widget_size (GTK_WIDGET (self)),
                          is_sheet ? SHEET_MARGIN : FIT_MARGIN);
}

static void
fit (NfCanvas *self, NfRect rect, gboolean is_sheet)
{
  self->fits_sheet = is_sheet;
  show_view (self, find_fit (self, rect, is_sheet), rect);
}

static void
fit_slice (NfCanvas *self)
{
  fit (self, get_extent (self), FALSE);
}

static void
fit_image (NfCanvas *self)
{
  fit (self, self->bounds, self->mode == NF_MODE_RECT || nf_canvas_is_on_sheet (self));
}

/* Atlases are often half empty, so this leaves out what no slice uses, unless more may be cut. */
static void
fit_sheet (NfCanvas *self)
{
  const GPtrArray *slices = nf_document_get_slices (nf_panel_get_document (self));
  NfRect used = { 0 };

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (nf_image_source_equal (slice->source, self->current.slice->source))
        used = nf_rect_union (used, nf_slice_entry_settings (slice, self->current.image).rect);
    }
  if (self->mode == NF_MODE_RECT || nf_rect_equal (used, self->current.settings.rect))
    fit_image (self);
  else
    fit (self, used, TRUE);
}

gboolean
nf_canvas_is_close_up (NfCanvas *self)
{
  const NfRect rect = self->current.settings.rect;
  const double zoom = self->viewport.zoom;

  if (!nf_canvas_is_on_sheet (self))
    return TRUE;
  if (self->fitted.w > 0)
    return !self->fits_sheet;
  return zoom >= find_fit (self, rect, FALSE).zoom ||
         (zoom > find_fit (self, self->bounds, TRUE).zoom &&
          MAX (rect.w, rect.h) * zoom >= LEAST_CLOSE_UP);
}

/* Editing it, or zooming to it, says that it is one sprite after all. */
static gboolean
is_unsplit_sheet (NfCanvas *self)
{
  return nf_panel_get_options (self)->looks_like_sheet && self->mode == NF_MODE_BORDERS &&
         nf_slice_entry_is_whole (self->current.slice) &&
         self->zoomed_id != self->current.slice->id &&
         !nf_document_can_undo (nf_panel_get_document (self));
}

gboolean
nf_canvas_shows_guides (NfCanvas *self)
{
  if (self->current.image == NULL || nf_panel_get_options (self)->is_splitting)
    return FALSE;
  if (self->mode == NF_MODE_RECT || nf_canvas_get_picked (self) != NULL)
    return TRUE;
  return nf_canvas_is_close_up (self) && !is_unsplit_sheet (self) &&
         !(self->current.slice->plain && self->mode == NF_MODE_BORDERS);
}

NfViewport
nf_canvas_get_viewport (NfCanvas *self)
{
  return self->viewport;
}

void
nf_canvas_set_viewport (NfCanvas *self, NfViewport viewport)
{
  if (self->current.image != NULL)
    show_view (self,
               nf_viewport_confine (viewport, nf_image_bounds (self->current.image),
                                    nf_widget_size (GTK_WIDGET (self))),
               (NfRect){ 0 });
}

void
nf_canvas_zoom (NfCanvas *self, NfZoom zoom)
{
  const NfSize size = nf_widget_size (GTK_WIDGET (self));
  const double level = zoom == NF_ZOOM_ACTUAL
                         ? 1
                         : nf_viewport_step (self->viewport.zoom, zoom == NF_ZOOM_IN ? 1 : -1);

  if (self->current.image == NULL)
    return;
  if (zoom == NF_ZOOM_TOGGLE && nf_canvas_is_on_sheet (self) && nf_canvas_is_close_up (self))
    fit_sheet (self);
  else if (zoom == NF_ZOOM_SLICE || zoom == NF_ZOOM_TOGGLE)
    {
      self->zoomed_id = self->current.slice->id;
      fit_slice (self);
    }
  else if (zoom == NF_ZOOM_IMAGE)
    fit_image (self);
  else
    nf_canvas_set_viewport (
      self, nf_viewport_zoom (self->viewport, level, (NfPoint){ size.w / 2., size.h / 2. }));
}

void
nf_canvas_hold_view (NfCanvas *self, gboolean hold)
{
  self->holds_view = hold;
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
  const int count =
    self->current.image != NULL ? nf_guides_list (self->mode, &self->current.settings, guides) : 0;

  /* Drop the focus from a slider that is about to stand for another guide. */
  for (int i = 0; picked != NULL && i < self->n_sliders; i++)
    if (nf_guide_slider_get_guide (self->sliders[i]) == picked &&
        (i >= count || !nf_guide_equal (guides[i], *picked)))
      nf_canvas_set_picked (self, NULL);

  set_slider_count (self, count);
  for (int i = 0; i < count; i++)
    nf_guide_slider_show (self->sliders[i], guides[i], &self->current);
}

static gboolean
is_visible (NfCanvas *self, NfRect rect)
{
  const NfSize size = nf_widget_size (GTK_WIDGET (self));
  const NfRect shown = nf_viewport_to_widget (self->viewport, rect);

  return nf_rect_equal (shown, nf_rect_intersect (shown, (NfRect){ 0, 0, size.w, size.h }));
}

void
nf_canvas_reveal (NfCanvas *self)
{
  if (self->current.image != NULL && !is_visible (self, self->current.settings.rect))
    fit_slice (self);
}

/* Whether the slice has followed its art out of sight. */
static gboolean
has_jumped (NfCanvas *self, const NfResolved *old)
{
  const NfRect rect = self->current.settings.rect;

  return self->mode != NF_MODE_RECT &&
         (rect.x != old->settings.rect.x || rect.y != old->settings.rect.y) &&
         !nf_document_is_in_gesture (nf_panel_get_document (self)) && !is_visible (self, rect);
}

/* Whether a negative outset has taken its guides to the edge of a view that fitted them. */
static gboolean
has_outgrown_view (NfCanvas *self)
{
  const NfRect extent = get_extent (self);

  return self->mode == NF_MODE_OUTSET && self->fitted.w > 0 && !self->fits_sheet &&
         nf_rect_equal (nf_rect_intersect (self->fitted, self->current.settings.rect),
                        self->current.settings.rect) &&
         !nf_document_is_in_gesture (nf_panel_get_document (self)) &&
         !is_visible (self,
                      nf_rect_inset (extent, (int) (-NF_GUIDE_OVERHANG / self->viewport.zoom)));
}

static gboolean
is_other_image (const NfResolved *old, const NfResolved *now)
{
  return old->slice->source != now->slice->source && old->image != now->image &&
         g_strcmp0 (old->slice->source->path, now->slice->source->path) != 0;
}

/* Another slice is brought into view, unless the user is working on the sheet as a whole. */
static gboolean
should_refit (NfCanvas *self, const NfResolved *old, NfMode old_mode, guint changes)
{
  const NfResolved *now = &self->current;
  const NfRect shown = nf_viewport_to_widget (self->viewport, now->settings.rect);

  if (old->slice == NULL || is_other_image (old, now) ||
      (old_mode == NF_MODE_RECT) != (self->mode == NF_MODE_RECT))
    return TRUE;
  if (old->slice->id == now->slice->id)
    return now->image != NULL &&
           (!nf_rect_equal (self->bounds, nf_image_bounds (now->image)) || has_jumped (self, old) ||
            has_outgrown_view (self) ||
            (old_mode != self->mode &&
             (!nf_canvas_is_close_up (self) || !is_visible (self, get_extent (self)))));
  if (self->holds_view)
    return FALSE;
  if (old->image != now->image || !is_visible (self, now->settings.rect))
    return TRUE;
  if (changes & NF_CHANGE_LIST ||
      nf_selection_count (nf_document_get_selection (nf_panel_get_document (self))) > 1)
    return FALSE;
  return self->mode != NF_MODE_RECT || MAX (shown.w, shown.h) < LEAST_PLAIN_TO_SEE;
}

/* A sheet that has just been opened is shown whole, and a document at its slice. */
static gboolean
should_show_sheet (NfCanvas *self, const NfResolved *old, NfMode old_mode)
{
  const NfProject *project = nf_document_get_project (nf_panel_get_document (self));
  const NfSliceEntry *slice = self->current.slice;
  const gboolean is_new_sheet =
    old->slice == NULL && project->path == NULL && slice->source->path != NULL;
  const gboolean starts_cutting =
    self->mode == NF_MODE_RECT && (old_mode != NF_MODE_RECT || old->image != self->current.image);

  return is_new_sheet || starts_cutting;
}

static void
nf_canvas_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfCanvas *self = NF_CANVAS (panel);
  g_auto (NfResolved) old = self->current;
  const NfMode old_mode = self->mode;

  self->current = nf_panel_resolve_current (self);
  self->mode = nf_panel_get_options (self)->mode;
  if (self->current.slice != NULL && !self->needs_fit &&
      should_refit (self, &old, old_mode, changes))
    {
      self->needs_fit = TRUE;
      self->wants_sheet = should_show_sheet (self, &old, old_mode);
    }
  if (self->current.image != NULL)
    self->bounds = nf_image_bounds (self->current.image);
  if (self->needs_fit && self->current.image != NULL)
    {
      self->needs_fit = FALSE;
      (self->wants_sheet ? fit_sheet : fit_slice) (self);
    }

  if (changes & ~(NF_CHANGE_SETTINGS | NF_CHANGE_FILE | NF_CHANGE_FINDINGS))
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
  const NfSheetMarks marks = {
    widget,         nf_panel_get_document (self), &self->current,
    self->viewport, self->art_shows_sheet,        options->shows_names ? self->labels : NULL
  };
  g_auto (NfRaster) raster = nf_raster_new (pane, size, gtk_widget_get_scale_factor (widget),
                                            nf_checkerboard_for_options (options));

  if (raster.image == NULL)
    return NULL;
  nf_raster_draw_image (&raster, self->current.image, self->bounds, self->viewport);
  if (options->shows_grid && self->viewport.zoom >= MIN_GRID_ZOOM)
    nf_raster_draw_grid (&raster, self->bounds, self->viewport);
  if (!nf_sheet_marks_draw (&marks, &raster) && self->names_tick == 0)
    self->names_tick = gtk_widget_add_tick_callback (widget, draw_more_names, NULL, NULL);
  return nf_raster_to_node (&raster);
}

static void
paint_overlay (NfCanvas *self, GtkSnapshot *snapshot)
{
  NfDocument *document = nf_panel_get_document (self);
  const NfSliceEntry *slice = self->current.slice;
  const int hovered = self->held.kind == NF_GRAB_SLICE && self->held.slice_id != slice->id
                        ? nf_document_find (document, self->held.slice_id)
                        : -1;
  const gboolean shows_guides = nf_canvas_shows_guides (self);
  const gboolean is_named =
    nf_canvas_is_on_sheet (self) && (!shows_guides || self->mode == NF_MODE_RECT);
  const NfOverlay overlay = {
    GTK_WIDGET (self),
    self->viewport,
    &self->current.settings,
    self->mode,
    shows_guides,
    .is_dragging = nf_document_is_in_gesture (document) && self->held.kind != NF_GRAB_NOTHING &&
                   self->held.kind != NF_GRAB_SLICE,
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
  const gboolean shows_sheet = self->mode == NF_MODE_RECT || !nf_canvas_is_close_up (self);

  if (self->current.image == NULL)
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
  if (self->fitted.w > 0)
    fit (self, self->fitted, self->fits_sheet);
  else
    nf_canvas_set_viewport (self, self->viewport);
}

static void
nf_canvas_finalize (GObject *object)
{
  NfCanvas *self = NF_CANVAS (object);

  g_clear_pointer (&self->art, gsk_render_node_unref);
  g_hash_table_unref (self->labels);
  nf_resolved_clear (&self->current);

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
  self->viewport.zoom = 1;
  self->held = NF_NO_GRAB;
  self->labels = nf_label_cache_new ();

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (invalidate_art), NULL);
}

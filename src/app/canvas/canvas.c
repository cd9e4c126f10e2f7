#include "app/canvas/canvas.h"

#include "app/canvas/guide-slider.h"
#include "app/canvas/overlay.h"

#define FIT_MARGIN (NF_GUIDE_OVERHANG + 10)
#define MIN_GRID_ZOOM 8

struct _NfCanvas
{
  NfPanel parent_instance;

  NfResolved current;
  NfMode mode;

  NfViewport viewport;
  NfRect fitted; /* stays fitted as the widget is resized; empty once the user moves the view */
  NfRect bounds; /* of the last image that was shown */
  gboolean needs_fit;
  gboolean holds_view;
  GskRenderNode *art; /* kept between frames, so that dragging a guide does not redraw it */

  NfGrab held;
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

static void
fit (NfCanvas *self, NfRect rect)
{
  show_view (self, nf_viewport_fit (rect, nf_widget_size (GTK_WIDGET (self)), FIT_MARGIN), rect);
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
  if (zoom == NF_ZOOM_SLICE && self->current.problem == NULL)
    fit (self, self->current.settings.rect);
  else if (zoom == NF_ZOOM_SLICE || zoom == NF_ZOOM_IMAGE)
    fit (self, nf_image_bounds (self->current.image));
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
      self->held.index[NF_DOWN] == held->index[NF_DOWN])
    return;
  self->held = *held;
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

/* Whether the slice has followed its art out of sight. */
static gboolean
has_jumped (NfCanvas *self, const NfResolved *old)
{
  const NfRect rect = self->current.settings.rect;

  return self->mode != NF_MODE_RECT &&
         (rect.x != old->settings.rect.x || rect.y != old->settings.rect.y) &&
         !nf_document_is_in_gesture (nf_panel_get_document (self)) && !is_visible (self, rect);
}

/* Another slice is brought into view, unless the user is working on the sheet as a whole. */
static gboolean
should_refit (NfCanvas *self, const NfResolved *old, NfMode old_mode, guint changes)
{
  const NfResolved *now = &self->current;

  if (old->slice == NULL || (old_mode == NF_MODE_RECT) != (self->mode == NF_MODE_RECT) ||
      (old->slice->source != now->slice->source &&
       g_strcmp0 (old->slice->source->path, now->slice->source->path) != 0 &&
       old->image != now->image))
    return TRUE;
  if (old->slice->id == now->slice->id)
    return now->image != NULL &&
           (!nf_rect_equal (self->bounds, nf_image_bounds (now->image)) || has_jumped (self, old));
  if (self->holds_view)
    return FALSE;
  return old->image != now->image || !is_visible (self, now->settings.rect) ||
         (self->mode != NF_MODE_RECT && !(changes & NF_CHANGE_LIST));
}

static void
nf_canvas_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfCanvas *self = NF_CANVAS (panel);
  g_auto (NfResolved) old = self->current;
  const NfMode old_mode = self->mode;

  self->current = nf_panel_resolve_current (self);
  self->mode = nf_panel_get_options (self)->mode;
  self->needs_fit |= self->current.slice != NULL && should_refit (self, &old, old_mode, changes);
  if (self->current.image != NULL)
    self->bounds = nf_image_bounds (self->current.image);
  if (self->needs_fit && self->current.image != NULL)
    {
      self->needs_fit = FALSE;
      nf_canvas_zoom (self, self->mode == NF_MODE_RECT ? NF_ZOOM_IMAGE : NF_ZOOM_SLICE);
    }

  if (changes & ~(NF_CHANGE_SETTINGS | NF_CHANGE_FILE | NF_CHANGE_FINDINGS))
    invalidate_art (self);
  update_sliders (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
outline_other_slices (NfCanvas *self, NfRaster *raster)
{
  NfDocument *document = nf_panel_get_document (self);
  const GPtrArray *slices = nf_document_get_slices (document);
  const NfSelection *selection = nf_document_get_selection (document);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const gboolean is_selected = nf_selection_contains (selection, slice->id);

      if (slice->id != selection->current &&
          nf_image_source_equal (slice->source, self->current.slice->source))
        nf_raster_draw_outline (
          raster, nf_viewport_to_widget (self->viewport, slice->settings.rect), is_selected ? 3 : 1,
          nf_color_with_alpha (NF_OUTLINE_COLOR,
                               is_selected || self->mode == NF_MODE_RECT ? 255 : 150));
    }
}

static GskRenderNode *
render_art (NfCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const NfViewOptions *options = nf_panel_get_options (self);
  const NfRect bounds = nf_image_bounds (self->current.image);
  g_auto (NfRaster) raster =
    nf_raster_new (nf_viewport_to_widget (self->viewport, bounds), nf_widget_size (widget),
                   gtk_widget_get_scale_factor (widget), nf_checkerboard_for_options (options));

  if (raster.image == NULL)
    return NULL;
  nf_raster_draw_image (&raster, self->current.image, bounds, self->viewport);
  if (options->shows_grid && self->viewport.zoom >= MIN_GRID_ZOOM)
    nf_raster_draw_grid (&raster, self->viewport);
  outline_other_slices (self, &raster);
  return nf_raster_to_node (&raster);
}

static void
nf_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfCanvas *self = NF_CANVAS (widget);
  NfOverlay overlay = { widget, self->viewport, .slice = &self->current.settings,
                        .mode = self->mode, .held = &self->held };

  if (self->current.image == NULL)
    return;
  if (self->art == NULL)
    self->art = render_art (self);
  if (self->art != NULL)
    gtk_snapshot_append_node (snapshot, self->art);

  overlay.image = nf_image_bounds (self->current.image);
  overlay.findings = nf_checker_get_findings (
    nf_workspace_get_checker (nf_panel_get_workspace (self)), self->current.slice->id);
  overlay.picked = nf_canvas_get_picked (self);
  nf_overlay_paint (&overlay, snapshot);
}

static void
nf_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfCanvas *self = NF_CANVAS (widget);

  for (int i = 0; i < self->n_sliders; i++)
    gtk_widget_allocate (GTK_WIDGET (self->sliders[i]), width, height, -1, NULL);
  if (self->fitted.w > 0)
    fit (self, self->fitted);
  else
    nf_canvas_set_viewport (self, self->viewport);
}

static void
nf_canvas_finalize (GObject *object)
{
  NfCanvas *self = NF_CANVAS (object);

  g_clear_pointer (&self->art, gsk_render_node_unref);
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

  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (invalidate_art), NULL);
}

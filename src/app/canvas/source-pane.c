#include "config.h"

#include "app/canvas/source-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/canvas-navigation.h"
#include "app/canvas/canvas-split.h"
#include "app/canvas/canvas-tool.h"
#include "app/controls/controls.h"
#include "app/controls/slice-menu.h"
#include "app/drawing/paint.h"

struct _NfSourcePane
{
  NfPanel parent_instance;

  GtkWidget *guides_button;
  GtkLabel *guides_label;
  GtkMenuButton *guides_menu_button;
  GMenuModel *guides_menu;
  GtkWidget *split_button;
  GtkWidget *sheet_button;
  GtkLabel *sheet_label;
  NfCanvas *canvas;
  AdwStatusPage *status_page;
  GtkButton *status_button;
  GtkWidget *chip;
  GtkLabel *readout;
  GtkLabel *zoom_label;
  GtkMenuButton *zoom_button;
  GMenuModel *zoom_menu;

  NfColor color;
};

G_DEFINE_FINAL_TYPE (NfSourcePane, nf_source_pane, NF_TYPE_PANEL)

static const char *
choose_hint (NfSourcePane *self)
{
  static const char *const hints[] = {
    [NF_MODE_BORDERS] = N_ ("Drag the guides. Arrows mark what grows."),
    [NF_MODE_PADDING] = N_ ("Drag the guides around the content."),
    [NF_MODE_OUTSET] = N_ ("Drag the guides in past a shadow or glow."),
    [NF_MODE_PINS] = N_ ("Drag over a detail to pin it. Right-click to unpin."),
    [NF_MODE_RECT] = N_ ("Drag on the image to draw a slice."),
  };
  const NfViewOptions *options = nf_panel_get_options (self);

  if (options->is_splitting)
    return _ ("Draw a line to split, or press Enter.");
  if (nf_canvas_shows_guides (self->canvas))
    return _ (hints[options->mode]);
  if (!nf_canvas_is_close_up (self->canvas))
    return _ ("Double-click a sprite to set its guides.");
  return options->looks_like_sheet ? _ ("Double-click if this is a single sprite.")
                                   : _ ("An icon has no guides.");
}

static void
show_hint (NfSourcePane *self)
{
  gtk_widget_set_visible (self->chip, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->readout), "dim-label");
  gtk_label_set_wrap (self->readout, TRUE);
  nf_label_update (self->readout, "%s", choose_hint (self));
}

static void
on_motion (NfSourcePane *self, double x, double y)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfPoint point =
    nf_viewport_to_image (nf_canvas_get_viewport (self->canvas), (NfPoint){ x, y });
  const int column = (int) floor (point.x);
  const int row = (int) floor (point.y);

  if (!nf_canvas_shows_guides (self->canvas) ||
      !nf_rect_contains (nf_image_bounds (current.image), column, row))
    {
      show_hint (self);
      return;
    }
  self->color = *nf_image_at (current.image, column, row);
  nf_label_update (self->readout, "#%02x%02x%02x%02x   %d, %d", self->color.r, self->color.g,
                   self->color.b, self->color.a, column, row);
  gtk_widget_remove_css_class (GTK_WIDGET (self->readout), "dim-label");
  /* GTK lays a wrapping label out dozens of times to measure it, and this changes every frame. */
  gtk_label_set_wrap (self->readout, FALSE);
  gtk_widget_set_visible (self->chip, TRUE);
  gtk_widget_queue_draw (self->chip);
}

static void
draw_chip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GdkRGBA rgba = nf_color_to_rgba (NF_SOURCE_PANE (data)->color);

  gdk_cairo_set_source_rgba (cr, &rgba);
  cairo_paint (cr);
}

static void
show_status (
  NfSourcePane *self, const char *icon, const char *title, const char *button, const char *action)
{
  adw_status_page_set_icon_name (self->status_page, icon);
  adw_status_page_set_title (self->status_page, title);
  gtk_button_set_label (self->status_button, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->status_button), action);
}

/* The button stands for the guides that were last in use. The menu is in the order of NfMode. */
static void
update_guides_button (NfSourcePane *self, NfMode mode)
{
  g_autofree char *label = NULL;
  g_autoptr (GVariant) target = NULL;

  if (mode == NF_MODE_RECT)
    return;
  g_menu_model_get_item_attribute (self->guides_menu, (int) mode, G_MENU_ATTRIBUTE_LABEL, "s",
                                   &label);
  target = g_menu_model_get_item_attribute_value (self->guides_menu, (int) mode,
                                                  G_MENU_ATTRIBUTE_TARGET, NULL);
  nf_label_update (self->guides_label, "%s", label);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->guides_button), target);
}

static void
update_sheet_buttons (NfSourcePane *self)
{
  const NfViewOptions *options = nf_panel_get_options (self);

  gtk_widget_set_visible (self->split_button,
                          options->mode == NF_MODE_RECT || options->is_splitting);
  gtk_widget_set_visible (self->sheet_button, nf_canvas_is_on_sheet (self->canvas));
  nf_label_update (self->sheet_label, "%s",
                   nf_canvas_is_close_up (self->canvas) ? _ ("Whole Sheet") : _ ("This Slice"));
}

static void
nf_source_pane_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfSourcePane *self = NF_SOURCE_PANE (panel);
  const gboolean is_missing = current->image == NULL && current->problem != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->status_page), current->slice == NULL || is_missing);
  if (current->slice == NULL)
    show_status (self, "insert-image-symbolic", _ ("No Slices"), _ ("_Add Images…"), "win.add");
  else if (is_missing)
    show_status (self, "image-missing-symbolic", _ ("Image Missing"), _ ("_Locate Image…"),
                 "win.locate");
  gtk_widget_set_opacity (GTK_WIDGET (self->readout), current->image != NULL);
  if (changes & NF_CHANGE_VIEW)
    update_guides_button (self, nf_panel_get_options (self)->mode);
  if (!gtk_widget_get_visible (self->chip) || (changes & NF_CHANGE_VIEW) ||
      !nf_canvas_shows_guides (self->canvas))
    show_hint (self);
  update_sheet_buttons (self);
  if (changes == NF_CHANGE_LAYOUT)
    /* Translators: a zoom level, in percent. */
    nf_label_update (self->zoom_label, _ ("%d%%"),
                     (int) round (100 * nf_canvas_get_viewport (self->canvas).zoom));
}

static void
show_menu (NfSourcePane *self, double x, double y)
{
  nf_slice_menu_show (self, self->canvas, x, y, self->canvas);
}

static void
show_menu_at_pointer (GtkWidget *widget, const char *action, GVariant *point)
{
  double x, y;

  g_variant_get (point, "(dd)", &x, &y);
  show_menu (NF_SOURCE_PANE (widget), x, y);
}

static gboolean
show_menu_at_slice (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  NfSourcePane *self = NF_SOURCE_PANE (widget);
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const NfSize size = nf_widget_size (GTK_WIDGET (self->canvas));
  const NfRect rect =
    nf_viewport_to_widget (nf_canvas_get_viewport (self->canvas), current.settings.rect);

  show_menu (self, CLAMP (rect.x + rect.w / 2, 0, size.w), CLAMP (rect.y + rect.h / 2, 0, size.h));
  return TRUE;
}

static void
nf_source_pane_setup (NfPanel *panel)
{
  NfSourcePane *self = NF_SOURCE_PANE (panel);

  /* Controllers run in reverse order, so panning overrides splitting, and the tool's cursor. */
  nf_canvas_add_splitting (self->canvas);
  nf_canvas_add_navigation (self->canvas);
  nf_canvas_add_tool (self->canvas);
}

NfCanvas *
nf_source_pane_get_canvas (NfSourcePane *self)
{
  return self->canvas;
}

static void
nf_source_pane_class_init (NfSourcePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_source_pane_setup;
  NF_PANEL_CLASS (klass)->update = nf_source_pane_update;

  gtk_widget_class_install_action (widget_class, "canvas.menu", "(dd)", show_menu_at_pointer);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, show_menu_at_slice, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, show_menu_at_slice,
                                NULL);

  g_type_ensure (NF_TYPE_CANVAS);
  nf_panel_class_set_template (klass, RESOURCE_PATH "/canvas/source-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, guides_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, guides_label);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, guides_menu_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, guides_menu);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, split_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, sheet_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, sheet_label);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, canvas);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, status_page);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, status_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, chip);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, readout);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, zoom_label);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, NfSourcePane, zoom_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, show_hint);
  gtk_widget_class_bind_template_callback (widget_class, nf_panel_queue_update);
}

static void
nf_source_pane_init (NfSourcePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_menu_button_defer (self->guides_menu_button, self->guides_menu);
  nf_menu_button_defer (self->zoom_button, self->zoom_menu);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chip), draw_chip, self, NULL);
}

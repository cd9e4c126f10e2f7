#include "app/canvas/guide-slider.h"

#include "app/controls/accessible.h"
#include "app/state/panel.h"
#include "doc/base/error.h"
#include "doc/editing/edit-guides.h"

/* Before GTK 4.10, only GTK's own ranges give their value to the accessibility bus. */
struct _NfGuideSlider
{
  GtkRange parent_instance;

  NfGuide guide;
};

G_DEFINE_FINAL_TYPE (NfGuideSlider, nf_guide_slider, GTK_TYPE_RANGE)

static void
on_value_changed (NfGuideSlider *self)
{
  NfDocument *document = nf_panel_get_document (gtk_widget_get_parent (GTK_WIDGET (self)));
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const double value = gtk_range_get_value (GTK_RANGE (self));

  /* Showing the current slice's value must not edit the other selected slices. */
  if (value == MAX (nf_guide_value (self->guide, &current.settings),
                    gtk_adjustment_get_lower (gtk_range_get_adjustment (GTK_RANGE (self)))))
    return;
  nf_edit_set_guide (document, self->guide, (int) value, FALSE);
  /* The guide may have stopped short of what was asked. */
  nf_resolved_clear (&current);
  current = nf_document_resolve_current (document);
  nf_guide_slider_show (self, self->guide, &current);
}

NfGuideSlider *
nf_guide_slider_new (void)
{
  NfGuideSlider *self = g_object_new (NF_TYPE_GUIDE_SLIDER, "can-target", FALSE, "focusable", TRUE,
                                      "opacity", 0.0, NULL);

  g_signal_connect (self, "value-changed", G_CALLBACK (on_value_changed), NULL);
  return self;
}

void
nf_guide_slider_show (NfGuideSlider *self, NfGuide guide, const NfResolved *current)
{
  const NfRect room =
    guide.mode == NF_MODE_RECT ? nf_image_bounds (current->image) : current->settings.rect;
  const int value = nf_guide_value (guide, &current->settings);
  const int limit = MAX (value, guide.direction == NF_ACROSS ? room.w : room.h);
  const int least = guide.mode == NF_MODE_OUTSET ? -NF_MAX_SIDE : 0;
  GtkAdjustment *adjustment = gtk_range_get_adjustment (GTK_RANGE (self));

  if (!nf_guide_equal (guide, self->guide))
    nf_accessible_set_label (self, nf_guide_name (guide));
  self->guide = guide;
  if (gtk_adjustment_get_value (adjustment) != value ||
      gtk_adjustment_get_lower (adjustment) != least ||
      gtk_adjustment_get_upper (adjustment) != limit)
    gtk_adjustment_configure (adjustment, value, least, limit, 1, 1, 0);
}

const NfGuide *
nf_guide_slider_get_guide (NfGuideSlider *self)
{
  return &self->guide;
}

static void
nf_guide_slider_class_init (NfGuideSliderClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
nf_guide_slider_init (NfGuideSlider *self)
{
  self->guide.index = -1;
}

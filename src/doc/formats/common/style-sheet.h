/* What CSS and Unity's USS have in common: classes, rules, and widgets measured in pixels. */

#pragma once

#include "doc/formats/interface/writer.h"

char *nf_sanitize_class (const char *name);

/* A widget whose rules are being written. Its lengths are the engine's pixels. */
typedef struct
{
  GString *out;
  const NfExportWidget *source;
  const char *selectors[3]; /* each rule is for all of these; ends with NULL */
  NfWidget widget;          /* points into `parts` */
  NfSlice parts[NF_PART_COUNT];
} NfStyledWidget;

void
nf_styled_widget_init (NfStyledWidget *self, const NfExport *export, guint index, GString *out);

/* The index of the slice that shows for `part`. A missing focus shows the normal part. */
int nf_styled_widget_find_slice (const NfStyledWidget *self, NfWidgetPart part);

/* The box that shows `part` unstretched, and the least one for the whole widget. */
NfSize nf_styled_widget_own_size (const NfStyledWidget *self, NfWidgetPart part);
NfSize nf_styled_widget_min_size (const NfStyledWidget *self);

/* The larger of the track's own size and the widget's least one. */
NfSize nf_styled_widget_full_size (const NfStyledWidget *self);

/* What of `size` lies across a bar, slider or scrollbar. */
static inline int
nf_styled_widget_thickness (const NfStyledWidget *self, NfSize size)
{
  return self->widget.vertical ? size.w : size.h;
}

/* The padding of a state, widened so that no change of state changes the size of the box. */
NfInsets nf_styled_widget_padding (const NfStyledWidget *self, NfWidgetPart part);

/* A rule is for each selector followed by `state` and `inner`. */
void nf_rule_open (const NfStyledWidget *self, const char *state, const char *inner);
void nf_rule_close (const NfStyledWidget *self);

/* A whole rule of one declaration. */
void nf_rule_add (const NfStyledWidget *self,
                  const char *state,
                  const char *inner,
                  const char *declaration);

/* Each adds one declaration. */
void nf_rule_put (const NfStyledWidget *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void nf_rule_put_sides (const NfStyledWidget *self, const char *property, NfInsets sides);
void nf_rule_put_color (const NfStyledWidget *self, NfWidgetPart part);

/* Adds a width and a height, each after `prefix`. */
void nf_rule_put_size (const NfStyledWidget *self, const char *prefix, NfSize size);

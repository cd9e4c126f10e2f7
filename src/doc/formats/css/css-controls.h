/* The rules for each kind of widget. */

#pragma once

#include "doc/formats/common/style-sheet.h"

typedef struct
{
  NfStyledWidget style;
  const NfExport *export;
  const GPtrArray *images; /* a CSS value for each slice */
  const char *font;        /* the value of `font`, or NULL */
} NfCssControl;

void nf_css_put_control (const NfCssControl *self);

/* The rules for one of an element's two scrollbars. */
void nf_css_put_scrollbar (const NfCssControl *self, gboolean vertical);

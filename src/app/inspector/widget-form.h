/* The selected widget's name, parts and text, and the document's font. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_WIDGET_FORM (nf_widget_form_get_type ())
G_DECLARE_FINAL_TYPE (NfWidgetForm, nf_widget_form, NF, WIDGET_FORM, NfPanel)

/* It follows the document only while it shows, so call this before it does. */
void nf_widget_form_refresh (NfWidgetForm *self);

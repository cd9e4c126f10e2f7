/* One row of the inspector: the current slice's widget, or the way to make one. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_WIDGET_CHOOSER (nf_widget_chooser_get_type ())
G_DECLARE_FINAL_TYPE (NfWidgetChooser, nf_widget_chooser, NF, WIDGET_CHOOSER, NfPanel)

/* The header bar's choice of engine, which sets "win.engine". */

#pragma once

#include "app/state/view-options.h"

/* Gives the button its menu. */
void nf_engine_button_set_up (GtkMenuButton *button);

void nf_engine_button_update (GtkMenuButton *button, const NfViewOptions *options);

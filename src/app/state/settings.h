/* What is remembered from one run to the next. Without the installed schema, nothing is. */

#pragma once

#include <gtk/gtk.h>

#include "app/state/workspace.h"

void nf_settings_load_window (GtkWindow *window);
void nf_settings_store_window (GtkWindow *window);

void nf_settings_load_look (NfLook *look);
void nf_settings_store_look (const NfLook *look);

/* What is remembered from one run to the next. Without the installed schema, nothing is. */

#pragma once

#include "app/state/view-options.h"

/* These read the settings once and then write each change, so windows do not mirror each other. */
void nf_settings_bind_view_options (NfViewOptions *options, gboolean with_engine);
void nf_settings_bind_window (GtkWindow *window);

/* The size is one key for two properties, so it cannot be bound. */
void nf_settings_store_window_size (GtkWindow *window);

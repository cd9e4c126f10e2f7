/* What the window calls the kinds and parts of widgets. */

#pragma once

#include "doc/model/widget-entry.h"

/* Translated. */
const char *nf_widget_part_title (NfWidgetPart part);

/* Its kind and its name. */
char *nf_widget_describe (const NfWidgetEntry *widget);

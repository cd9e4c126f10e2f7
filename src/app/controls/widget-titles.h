/* What the window calls the kinds and parts of widgets. */

#pragma once

#include "doc/model/widget-entry.h"

/* Both are translated. */
const char *nf_widget_kind_title (NfWidgetKind kind);
const char *nf_widget_part_title (NfWidgetPart part);

/* Its kind and its name. */
char *nf_widget_describe (const NfWidgetEntry *widget);

/* Finds the mistakes that lie between the slices of a widget. */

#pragma once

#include "doc/check/check.h"
#include "doc/model/widget-art.h"

/* Whether there is something to say of the slice at `part`; if so, it is put in `finding`. A
 * missing part is reported on the first that the widget has. */
gboolean nf_check_part (const NfWidgetArt *art, NfWidgetPart part, NfFinding *finding);

/* All such findings: a slice's id → an array of NfFinding. Reads no file. */
GHashTable *nf_check_widgets (const NfProject *project);

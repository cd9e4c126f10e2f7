/* Focus is drawn over a widget, but some engines can only show it in place of the normal part. A
 * ring would then have nothing in it, so they get one more slice, with the two flattened. */

#pragma once

#include "doc/formats/interface/writer.h"

/* Adds those slices to the export's project, and sets each widget's `flat_focus`. */
gboolean nf_export_flatten_focus (NfExport *export, GError **error);

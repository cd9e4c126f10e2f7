/* An export's widgets and font, as far as its target can express them. */

#pragma once

#include "doc/formats/interface/writer.h"

/* Before the slices: chooses the widgets, and drops the inferred settings that are of no use to
 * the target. Fails where a widget lacks a required part. */
gboolean nf_export_choose_widgets (NfExport *export, GError **error);

/* After the slices: joins the widgets to them, and reports what is lost. */
gboolean nf_export_fit_widgets (NfExport *export, GError **error);

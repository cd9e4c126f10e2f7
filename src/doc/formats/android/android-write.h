/* A nine-patch for each slice, under a name that Android takes for a resource. */

#pragma once

#include "doc/formats/interface/writer.h"

gboolean nf_android_write (NfExport *export, GError **error);

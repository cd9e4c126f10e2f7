/* Selectors and layer lists, which make widgets of the nine-patches. */

#pragma once

#include "doc/formats/interface/writer.h"

/* The resource names of the widgets' files: legal, and none of them among `drawables`, the names
 * of the slices. */
GPtrArray *nf_android_name_theme (const NfExport *export,
                                  const NfNameStyle *style,
                                  const GPtrArray *drawables);

/* Adds those files. Returns the attributes that skin a view with the first widget. */
char *nf_android_add_theme (NfExport *export, const GPtrArray *names, const GPtrArray *drawables);

/* Decides where each image of an export is: in place, or in the folder under a name that is free.
 */

#pragma once

#include "doc/formats/interface/writer.h"

/* Replaces the wanted name of each image by its file. */
void nf_export_place_images (NfExport *export);

/* How the export's files can refer to the PNG file `original` where it is, or NULL. `name` is the
 * stem that a copy would have. */
char *nf_export_find_in_place (const NfExport *export, const char *name, const char *original);

/* Works out the files of one export. run.h writes them. */

#pragma once

#include "doc/formats/interface/writer.h"

/* What the editor would write. Touches no file but to read it. */
NfExport *nf_export_new (const NfProject *project, const NfExportPreset *preset, GError **error);

/* The same for one of several, which sees what the earlier ones will have done: see NfExport. */
NfExport *nf_export_new_after (const NfProject *project,
                               const NfExportPreset *preset,
                               GPtrArray *records,
                               GHashTable *pending,
                               GHashTable *input_ids,
                               gboolean is_from_editor,
                               GError **error);

void nf_export_free (NfExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExport, nf_export_free)

/* The preset's format, unless its target is unknown or its folder is another system's. */
const NfFormat *nf_export_check_preset (const NfExportPreset *preset, GError **error);

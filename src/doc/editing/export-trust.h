/* The destinations that this user has confirmed for a document on this computer. They are kept in
 * the state folder, where no document can forge them. */

#pragma once

#include "doc/model/project.h"

typedef struct NfExportTrust NfExportTrust;

NfExportTrust *nf_export_trust_new (void);
void nf_export_trust_free (NfExportTrust *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExportTrust, nf_export_trust_free)

/* Adds what is on record for the project's file. */
void nf_export_trust_load (NfExportTrust *self, const NfProject *project);

/* Puts it on record, if the project has a file. A failure only means being asked again. */
void nf_export_trust_store (const NfExportTrust *self, const NfProject *project);

gboolean nf_export_trust_is_confirmed (const NfExportTrust *self, const NfExportPreset *preset);
void nf_export_trust_confirm (NfExportTrust *self, const NfExportPreset *preset);

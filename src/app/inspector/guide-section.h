/* A heading for padding, overhang or pins. Its fields show once the slice has any, or they are
 * being edited. The "mode" property says which, and is set before the workspace. */

#pragma once

#include "app/state/panel.h"

#define NF_TYPE_GUIDE_SECTION (nf_guide_section_get_type ())
G_DECLARE_FINAL_TYPE (NfGuideSection, nf_guide_section, NF, GUIDE_SECTION, NfPanel)

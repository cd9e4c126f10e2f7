/* Opens a libGDX skin, which makes widgets of the regions in the atlases beside it. */

#pragma once

#include "doc/formats/interface/reader.h"

/* Adds the widgets of each skin that uses the atlas being read. A damaged skin is only a note. */
void nf_gdx_read_skins_beside (NfImport *import);

/* Bevy and libGDX count paths from the game's `assets` folder. */

#pragma once

#include "doc/formats/interface/writer.h"

/* The path of the export's `file` below that folder, or just `file` where it is in none. */
char *nf_export_asset_path (const NfExport *export, const char *file);

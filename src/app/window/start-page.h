/* What a window shows until something is opened. */

#pragma once

#include <adwaita.h>

#define NF_TYPE_START_PAGE (nf_start_page_get_type ())
G_DECLARE_FINAL_TYPE (NfStartPage, nf_start_page, NF, START_PAGE, AdwBin)

/* Puts a file on the desktop's list of recent ones, which the page shows. */
void nf_recent_add (const char *path);

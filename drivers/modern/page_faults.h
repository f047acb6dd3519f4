/* Explaining page faults: a null pointer, a stack overflow, or some other bad pointer. */
#pragma once

#include "lib/util.h"

/* Call it as soon as paging is on. */
void page_faults_start(uintptr_t cr3);

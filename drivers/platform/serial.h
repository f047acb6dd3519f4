/* COM1, at 115200 8N1, for output only. */
#pragma once

void serial_start(void);

/* Writes `line` and a line ending. Does nothing if there is no port. */
void serial_write_line(const char *line);

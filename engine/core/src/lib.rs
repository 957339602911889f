//! Tables, the job schedule, random streams, grids, paths, draw lists and profiling.

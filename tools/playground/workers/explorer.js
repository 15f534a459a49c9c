// The worker that writes the explorer's page: the back end again, with Graphviz beside it.
import { instance } from '@viz-js/viz';
import { startBackEnd } from '../engine/back-end.js';
import { serve } from './serve.js';

serve(async (files) => {
  const graphviz = await instance();
  return startBackEnd(files, (graph) => graphviz.renderString(graph, { format: 'plain' }));
});

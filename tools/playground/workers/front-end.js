// The worker that runs clang.
import { startFrontEnd } from '../engine/front-end.js';
import { serve } from './serve.js';

serve(startFrontEnd);

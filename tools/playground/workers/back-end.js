// The worker that compiles IR.
import { startBackEnd } from '../engine/back-end.js';
import { serve } from './serve.js';

serve(startBackEnd);

import { mount } from 'svelte';
import '../tokens.css';
import { ignoreRepeats } from '../keys.ts';
import InLanguage from './InLanguage.svelte';
import { ready } from './view.ts';

ignoreRepeats();
await ready;
mount(InLanguage, { target: document.body });

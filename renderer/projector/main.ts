import { mount } from 'svelte';
import '../tokens.css';
import Projector from './Projector.svelte';
import { ready } from './view.ts';

await ready;
mount(Projector, { target: document.body });

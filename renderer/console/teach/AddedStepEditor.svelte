<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Plus from '@lucide/svelte/icons/plus';
  import {
    IMAGE_TYPES,
    LARGEST_IMAGE,
    LONGEST_STEP_TEXT,
    LONGEST_TEXT,
    MOST_CHOICES,
  } from '../../../src/model/exercise/limits.ts';
  import type { AddedStep } from '../../../src/model/exercise/script-edits.ts';
  import { letterOf } from '../../../src/script/task.ts';
  import TextField from '../../forms/TextField.svelte';
  import { send, tell } from '../view.svelte.ts';

  let { added }: { added: AddedStep } = $props();

  const { id, kind, image, choices = [] } = $derived(added);
  const set = (changes: Partial<AddedStep>) => send({ type: 'edit-step', id, changes });

  let picker: HTMLInputElement | undefined = $state();
  async function take(file: File | undefined) {
    if (!file) return;
    picker!.value = '';
    if (!IMAGE_TYPES.includes(file.type)) return tell(`${file.name} is not a PNG, JPEG or SVG image.`, 'bad');
    if (file.size > LARGEST_IMAGE)
      return tell(`${file.name} is over ${LARGEST_IMAGE / 1e6} MB. Save a smaller copy, and choose that.`, 'bad');
    const address = await new Promise<string>((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(`${reader.result}`);
      reader.readAsDataURL(file);
    });
    const trial = Object.assign(new Image(), { src: address });
    const isSound = await trial.decode().then(
      () => true,
      () => false,
    );
    if (isSound) await set({ image: { address, description: image?.description ?? '' } });
    else tell(`${file.name} is damaged, or is not the kind of image that its name says.`, 'bad');
  }
</script>

{#key id}
  <label class="labelled">Heading <TextField value={added.heading} onedit={(heading) => set({ heading })} /></label>
  {#if kind === 'image'}
    <input
      type="file"
      accept={IMAGE_TYPES.join()}
      hidden
      bind:this={picker}
      onchange={({ currentTarget }) => take(currentTarget.files?.[0])}
    />
    <p class="line wrap">
      <button onclick={() => picker!.click()}><ImageIcon /> {image ? 'Change the image…' : 'Choose an image…'}</button>
      <span class="muted small">PNG, JPEG or SVG, up to {LARGEST_IMAGE / 1e6} MB.</span>
    </p>
    {#if image}
      <label class="labelled">
        Description
        <TextField
          value={image.description}
          placeholder="What it shows, for those who cannot see it"
          aria-invalid={!image.description.trim()}
          onedit={(description) => set({ image: { ...image, description } })}
        />
      </label>
    {/if}
  {/if}
  <label class="labelled">
    {kind === 'question' || kind === 'poll' ? 'Question' : 'Text'}
    <TextField
      multiline
      maxlength={LONGEST_STEP_TEXT}
      value={added.text}
      placeholder="**bold**, *italics*, and a dash to begin a list item"
      onedit={(text) => set({ text })}
    />
  </label>
  {#if kind === 'poll'}
    <div class="labelled" role="radiogroup" aria-label="The right choice">
      Choices
      {#each choices as choice, at (at)}
        <p class="line">
          <b>{letterOf(at + 1)}</b>
          <TextField
            value={choice}
            aria-label="Choice {letterOf(at + 1)}"
            onedit={(text) => set({ choices: choices.with(at, text) })}
          />
          <label class="check">
            <input
              type="radio"
              aria-label="{letterOf(at + 1)} is right"
              checked={added.right === at + 1}
              onchange={() => set({ right: at + 1 })}
            /> Right
          </label>
        </p>
      {/each}
      <p class="line">
        {#if choices.length < MOST_CHOICES}<button class="quiet" onclick={() => set({ choices: [...choices, ''] })}>
            <Plus /> Add a choice
          </button>{/if}
        <label class="check end">
          <input type="radio" checked={!added.right} onchange={() => set({ right: null })} /> A matter of opinion
        </label>
      </p>
    </div>
  {/if}
  <label class="labelled">
    Your notes <TextField
      multiline
      maxlength={LONGEST_TEXT}
      value={added.notes}
      placeholder="For you alone"
      onedit={(notes) => set({ notes })}
    />
  </label>
  {#if kind !== 'image'}
    <label class="check">
      <input type="checkbox" checked={added.plot} onchange={() => set({ plot: !added.plot })} /> Keep the plot beside it
    </label>
  {/if}
{/key}

<style>
  .labelled .check {
    flex: none;
    font-weight: 400;
  }
</style>

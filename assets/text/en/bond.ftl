## The acts open
line-narrator-acts-1 = He had thought that the trail would lead away from him. Eight things in, it began to bend back.
line-narrator-acts-2 = There was a year of his life that he had slept through. Somebody had been awake for it.
line-narrator-acts-3 = In the mountains and along the coast they remembered her too. They did not remember a prisoner.
line-narrator-acts-4 = They spoke of a girl in an army coat, who carried the doctor's bag, and some of them spat.
line-narrator-acts-5 = At the thirty-fifth, the thread swung east and stayed there. The rails ran the same way, as far as Chernobyl.
line-narrator-acts-6 = He could have gone that day. But there were fifty, and Ana had never set a sum that could be left half done.

## The Twin Bond: a heartbeat
line-narrator-heartbeat-1 = That night he woke with his hand on his chest, and counted, and got the wrong answer.
line-kai-heartbeat-1 = There are two. Mine, and a quick one just behind it.
line-kai-heartbeat-2 = Too quick. She's lying awake somewhere.
line-narrator-heartbeat-2 = He breathed slowly, on purpose, for an hour. Towards morning, the other heart slowed down.

## The Twin Bond: a dream
line-narrator-dream-1 = He dreamed of black water, standing upright like a window. Somebody was dreaming the other side.
line-ana-dream-1 = You've grown. That's not allowed. Can you hear me? No. You've got your listening face on, so you can't.
line-kai-dream-1 = You're so thin. Where are you? Point.
line-ana-dream-2 = Good, then I can say it. I miss you so much that I've started leaving half my dinner.
line-kai-dream-2 = She's telling me off about something. Thank God.
line-narrator-dream-2 = They stayed until the water paled. He woke with one palm cold.

## The Twin Bond: a few words
line-narrator-words-1 = By the fortieth, the thread would bear a word or two. He had had a year to choose them.
line-kai-words-1 = It's me.
line-ana-words-1 = Who else?
line-kai-words-2 = Does it hurt?
line-ana-words-2 = No.
line-kai-words-3 = Liar. Coming.
line-ana-words-3 = Get all fifty. Then hurry.
line-narrator-words-2 = Then it would bear no more. They sat on against their two walls, a thousand kilometres apart, not hanging up.

## The Twin Bond: the fence
line-narrator-fence-1 = There were four hundred windows in the wall of the reactor, and one of them was pink.
line-ana-fence-1 = Is that you, by the fence? What have you done to your hair? Nothing. You've done nothing to it for a year.
line-kai-fence-1 = I can hear you. Whole sentences. I had forgotten what that was like.
line-ana-fence-2 = Listen. He's filling the tank for me. But he won't start until he has his spare, so I can wait.
line-ana-fence-3 = Don't come in without all fifty. I don't remember what they say any more. Yours is the only copy.
line-kai-fence-2 = Leave the light on.

## Viktor on the radio
line-kai-radio-1 = There's an army radio in my pack. I didn't put it there. It's clearing its throat.
line-viktor-radio-1 = Mr Marković. Viktor Krnić. I'm delighted to find you up and about. Any stiffness? Any appetite for the neighbours?
line-viktor-radio-2 = Your sister is stable. I have time for one question.
answer-radio-speak = Let me speak to her.
answer-radio-want = What do you want?
line-viktor-radio-3 = Visiting is in person only. I find that it motivates the family.
line-viktor-radio-4 = A world in which people wait their turn, and are seen. It was never like that, you know, even before.
line-viktor-radio-5 = Keep walking; it is excellent for the circulation. And I do feel that we have been in touch before.
line-viktor-radio-6 = Krnić here. I have been reading about your farm. No wages, no quarrels, no sick leave. It is the ward I always wanted.
line-viktor-radio-7 = Cure them, and they will go back to what they were doing. Have you considered that you may be the better treatment?
line-viktor-radio-8 = I hear that you have learned to present a bill. One feels sick the first few times. It has passed, I think?
line-viktor-radio-9 = I hear that you go about forgiving people. It is a common symptom at your age.
line-viktor-radio-10 = You would keep order, I would keep the records, and she would keep her blood. Do think it over.
answer-radio-no = I have wheat to get in.
answer-radio-maybe = She would live?
line-viktor-radio-11 = Of course. I shall put you down as undecided.
line-viktor-radio-12 = To ninety, I should think. She need never thank you. They seldom do.
line-viktor-radio-13 = Four thousand people died today, Mr Marković, while you looked for keepsakes. One girl would have covered it.
line-kai-radio-2 = You started this.
line-viktor-radio-14 = I opened a jar, yes. If it ends in a better world, that was a procedure. Otherwise it is merely something I did.
line-viktor-radio-15 = But you know how that is. I have had a coat taken in for you.
line-viktor-radio-16 = She called me Dad yesterday. It is only the anaemia. I should not leave it much longer.
line-viktor-radio-17 = That was a very good gate. You might have rung.
line-viktor-radio-18 = Straight on, and follow the yellow line. Nothing to eat or drink from now on, please.
line-kai-radio-3 = I have an apple here, Doctor. I'm going to eat it next to the microphone.

# yaml-language-server: $schema=../../schema/disease.json
name: Trigeminal neuralgia
synonyms: [tic douloureux, trifacial neuralgia]
mondo: MONDO:0008599
icd10cm: [G50.0]
icd9cm: ["350.1"]
urgency: routine
course: relapsing
risks:
  known-hypertension: 1.2
  known-multiple-sclerosis: 18
findings:
  abrupt-offset: 0.2
  allodynia: 0.2
  anticipatory-anxiety: 0.025
  anxiety: 0.2
  carbamazepine-use: 0.025
  course-days: 0.2
  course-hours: 0.025
  course-months: 0.5
  course-weeks: 0.5
  demyelinating-plaques: 0.025
  depressed-mood: 0.2
  ear-pain: 0.025
  episodic-course: 0.8
  eye-pain: 0.025
  facial-pain: 0.985
  facial-spasm: 0.2
  fear-of-eating: 0.025
  functional-impairment: 0.025
  insomnia: 0.025
  jaw-claudication: 0.2
  jaw-pain: 0.5
  lacrimation: 0.025
  lancinating-facial-pain: 0.985
  lasting-minutes: 0.2
  maxillary-toothache: 0.2
  nsaid-use: 0.2
  paresthesia: 0.025
  periorbital-headache: 0.025
  recent-dental-procedure: 0.025
  recurrent-headache: 0.025
  seconds-long-pain: 0.8
  sensory-loss: 0.025
  sinus-pain: 0.2
  sudden-onset: 0.5
  symptoms-resolved: 0.2
  trigeminal-compression: 0.5
  triggered-facial-pain: 0.8
  unilateral-headache: 0.025
  weight-loss: 0.025

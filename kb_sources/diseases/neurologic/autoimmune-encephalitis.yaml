# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Autoimmune encephalitis
synonyms: [antibody-mediated encephalitis, seronegative autoimmune encephalitis, paraneoplastic encephalitis]
mondo: MONDO:0020640
icd10cm: [G04.81]
expected: 0.0000027
ages: {"<15": 0.62, 15-44: 1.4, 45-64: 1, 65+: 0.96}
usual_ages: {from: 5, to: 78}
sexes: {male: 0.77, female: 1.2}
urgency: urgent
course: acute
broader: encephalitis
risks:
  checkpoint-inhibitor-use: 3
  known-autoimmune-disease: 1.3
  known-cancer: 1.6
  known-hashimoto: 1.4
  known-lung-cancer: 2.5
  recent-viral-illness: 1.7
findings:
  aggression: 0.17
  agitation: 0.37
  altered-mental-status: 0.78
  anterograde-amnesia: 0.12
  anxiety: 0.21
  aphasia: 0.13
  ataxia: 0.17
  auditory-hallucinations: 0.1
  autonomic-instability: 0.21
  catatonic-signs: 0.1
  cognitive-decline: 0.36
  confusion: 0.66
  course-days: 0.33
  course-months: 0.2
  course-weeks: 0.44
  csf-high-protein: 0.46
  csf-lymphocytic: 0.49
  csf-pleocytosis: 0.56
  delusions: 0.22
  depressed-mood: 0.16
  disorganized-behavior: 0.1
  dystonia: 0.1
  eeg-slowing: 0.65
  eeg-temporal-discharges: 0.19
  elevated-blood-pressure: 0.11
  emotional-lability: 0.2
  epileptiform-eeg: 0.3
  executive-dysfunction: 0.12
  faciobrachial-seizures: 0.11
  fdg-avid-lesion: 0.14
  fever: 0.27
  flu-like-illness: 0.1
  focal-seizure: 0.34
  gait-disturbance: 0.13
  generalized-seizure: 0.29
  hallucinations: 0.33
  headache: 0.29
  hyponatremia: 0.23
  insomnia: 0.31
  irritability: 0.28
  lethargy: 0.26
  leukocytosis: 0.11
  lgi1-caspr2-antibody: 0.08
  malaise: 0.11
  memory-loss: 0.65
  mutism: 0.14
  myoclonus: 0.16
  nmda-receptor-antibody: 0.12
  oligoclonal-bands: 0.36
  onconeural-antibody: 0.1
  orofacial-dyskinesia: 0.2
  persecutory-delusions: 0.11
  personality-change: 0.58
  poor-concentration: 0.14
  prolonged-seizure: 0.1
  psychosis: 0.35
  rapid-cognitive-decline: 0.19
  rapid-progression: 0.12
  seizure: 0.66
  short-term-memory-loss: 0.46
  stereotypies: 0.1
  steroid-responsive: 0.48
  sweating: 0.13
  tachycardia: 0.18
  temporal-lobe-signal: 0.38
  thought-disorder: 0.1
  thyroid-peroxidase-antibody: 0.12
  visual-hallucinations: 0.1

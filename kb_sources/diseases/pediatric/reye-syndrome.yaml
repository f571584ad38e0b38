# yaml-language-server: $schema=../../schema/disease.json
name: Reye syndrome
synonyms: [Reye's syndrome, Reye-like encephalopathy, encephalopathy with fatty degeneration of the viscera]
mondo: MONDO:0005942
icd10cm: [G93.7]
prior: 0.0000007
ages: {"<15": 1, 15-44: 0.05, 45-64: 0.003, 65+: 0.002}
urgency: emergency
course: acute
risks:
  recent-viral-illness: 18
  recent-respiratory-infection: 6
  prior-chickenpox: 2
findings:
  high-transaminases: 0.95
  altered-mental-status: 0.94
  vomiting: 0.92
  microvesicular-steatosis: 0.92
  high-ammonia: 0.88
  lethargy: 0.85
  aspirin-use: 0.78
  confusion: 0.75
  prolonged-pt: 0.75
  eeg-slowing: 0.7
  marked-transaminases: 0.68
  cerebral-edema: 0.68
  course-hours: 0.58
  csf-high-pressure: 0.55
  hepatomegaly: 0.52
  agitation: 0.48
  hypoglycemia: 0.45
  irritability: 0.42
  coma: 0.42
  high-lactate: 0.42
  course-days: 0.41
  hyperreflexia: 0.38
  high-anion-gap: 0.38
  seizure: 0.35
  hyperventilation: 0.35
  high-ck: 0.35
  biphasic-fever: 0.32
  babinski-sign: 0.27
  sluggish-pupils: 0.27
  fever: 0.25
  papilledema: 0.17
  course-weeks: 0.01

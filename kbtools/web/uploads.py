"""A file in a request. It comes within JSON, since multipart forms are spooled to disk."""

from pydantic import Base64Bytes, BaseModel, Field

import kbtools


class SentFile(BaseModel):
    name: str = Field(min_length=1, max_length=255)
    content: Base64Bytes

    def upload(self) -> kbtools.Upload:
        return kbtools.Upload(self.name, self.content)
